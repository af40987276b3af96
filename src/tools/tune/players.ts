import type { Engine, Level } from '../../engine/core/engine';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { usualSetup } from '../../engine/games';
import { rowOf } from '../../engine/core/notation';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import type { Move, Position, Size, Square } from '../../engine/core/types';

export type Mover = (position: Position, random: Random) => Move;

export const TIE_BREAKS = {
  random: pick,
  first: (moves) => moves[0],
  last: (moves) => moves[moves.length - 1],
} satisfies Record<string, (moves: readonly Move[], random: Random) => Move>;
export type TieBreak = keyof typeof TIE_BREAKS;

/** A stopped clock leaves only the node budget, so that results repeat on any machine. */
export const stoppedClock = (): number => 0;

export const randomPlayer: Mover = (position, random) =>
  pick(catAndMouse.legalMoves(position), random);

export function levelPlayer(engine: Engine, level: Level): Mover {
  return (position, random) => engine.choose(position, level, { random, now: stoppedClock }).move;
}

/** Wins fastest and loses slowest, but lays no traps. */
export function perfectPlayer(engine: Engine, tieBreak: TieBreak): Mover {
  return (position, random) => {
    const values = engine.analyse(position, { random, now: stoppedClock, repeatable: true });
    const best = values.filter(
      ({ score, plies }) => score === values[0].score && plies === values[0].plies,
    );
    return TIE_BREAKS[tieBreak](
      best.map(({ move }) => move),
      random,
    );
  };
}

/** Stands in for a person: one move in six is any that does not lose within a few moves. */
export function casualCats(engine: Engine): Mover {
  return (position, random) => {
    const values = engine.analyse(position, { random, now: stoppedClock, repeatable: true });
    const isCareless = random() < 1 / 6;
    const options = values.filter(
      ({ score, plies = Infinity }) => score > 0 || (isCareless && plies > 8),
    );
    return (options.length > 0 ? pick(options, random) : values[0]).move;
  };
}

function stepsToTop({ size, cells }: Position): Map<Square, number> {
  const moves = new Map<Square, number>();
  for (let square = 0; square < size.columns; square += 2) {
    if (cells[square] === null) moves.set(square, 0);
  }
  for (const [square, distance] of moves) {
    for (const down of [-1, 1]) {
      for (const next of [square + down * size.columns - 1, square + down * size.columns + 1]) {
        const isFree = cells[next] === null && rowOf(size, next) === rowOf(size, square) + down;
        if (isFree && !moves.has(next)) moves.set(next, distance + 1);
      }
    }
  }
  return moves;
}

/** A beginner's mouse: the shortest free path to the top, otherwise upward. */
export function simpleMouse(tieBreak: TieBreak): Mover {
  return (position, random) => {
    const steps = stepsToTop(position);
    const cost = ({ to }: Move): number =>
      steps.get(to) ?? position.cells.length + rowOf(position.size, to);
    const moves = catAndMouse.legalMoves(position);
    const least = Math.min(...moves.map(cost));
    return TIE_BREAKS[tieBreak](
      moves.filter((move) => cost(move) === least),
      random,
    );
  };
}

interface Played {
  readonly moves: readonly Move[];
  /** The first position, then the one after each move. */
  readonly positions: readonly Position[];
  readonly mouseWon: boolean;
}

export function playGame(size: Size, mouse: Mover, cats: Mover, seed: number): Played {
  const random = seededRandom(seed);
  let position = catAndMouse.start(usualSetup('cat-and-mouse', size));
  const [moves, positions]: [Move[], Position[]] = [[], [position]];
  while (!catAndMouse.outcome(position)) {
    const move = (position.turn === 'mouse' ? mouse : cats)(position, random);
    position = catAndMouse.play(position, move);
    moves.push(move);
    positions.push(position);
  }
  return { moves, positions, mouseWon: catAndMouse.outcome(position)?.winner === 'mouse' };
}

/** The share of `games` games, seeded from 1 upward, that the mouse wins. */
export function mouseWinRate(size: Size, mouse: Mover, cats: Mover, games: number): number {
  let wins = 0;
  for (let seed = 1; seed <= games; seed++) if (playGame(size, mouse, cats, seed).mouseWon) wins++;
  return wins / games;
}
