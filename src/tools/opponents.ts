// The players that benchmarks and tests pit against each other.
import { createBoard } from '../engine/cat-and-mouse/rules/board';
import type { Engine } from '../engine/core/engine';
import { GAMES, outcomeOf, usualSetup } from '../engine/games';
import { legalMoves } from '../engine/library/rules';
import { levelPlayer, playOut as playOutBy, stoppedClock, type Mover } from '../engine/core/movers';
import { rowOf } from '../engine/core/notation';
import { pick, seededRandom, type Random } from '../engine/core/random';
import type { Game, Move, Position, Size, Square } from '../engine/core/types';

export { levelPlayer, stoppedClock, type Mover };

export const TIE_BREAKS = {
  random: pick,
  first: (moves) => moves[0],
  last: (moves) => moves[moves.length - 1],
} satisfies Record<string, (moves: readonly Move[], random: Random) => Move>;
export type TieBreak = keyof typeof TIE_BREAKS;

/** Cats that play like a person: one move in six is any that does not lose within 8 plies. */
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

/** For each square with a free path to the top row, the length of that path. */
function stepsToTop({ size, cells }: Position): Map<Square, number> {
  const steps = new Map<Square, number>();
  for (let top = 0; top < size.columns; top += 2) if (!cells[top]) steps.set(top, 0);
  const { around } = createBoard(size);
  for (const [square, distance] of steps) {
    for (const next of around[square])
      if (!cells[next] && !steps.has(next)) steps.set(next, distance + 1);
  }
  return steps;
}

/** A beginner's mouse: the shortest free path to the top, otherwise upward. */
export function simpleMouse(tieBreak: TieBreak): Mover {
  return (position, random) => {
    const steps = stepsToTop(position);
    const cost = ({ to }: Move): number =>
      steps.get(to) ?? position.cells.length + rowOf(position.size, to);
    const moves = legalMoves(position);
    const best = moves.filter((move) => cost(move) === Math.min(...moves.map(cost)));
    return TIE_BREAKS[tieBreak](best, random);
  };
}

function mouseAgainstCats(mouse: Mover, cats: Mover): Mover {
  return (position, random) => (position.turn === 'mouse' ? mouse : cats)(position, random);
}

export const randomPlayer: Mover = (position, random) => pick(legalMoves(position), random);

/** A player that wins fastest and loses slowest, but lays no traps. */
export function perfectPlayer(engine: Engine, tieBreak: TieBreak): Mover {
  return (position, random) => {
    const values = engine.analyse(position, { random, now: stoppedClock, repeatable: true });
    const best = values
      .filter(({ score, plies }) => score === values[0].score && plies === values[0].plies)
      .map(({ move }) => move);
    return TIE_BREAKS[tieBreak](best, random);
  };
}

/** Continues a game until it ends or has `length` moves. `mover` plays both sides. */
export function playOut(game: Game, mover: Mover, random: Random, length = Infinity): Game {
  return playOutBy(GAMES[game.setup.game], game, mover, random, length);
}

export function playGame(size: Size, mouse: Mover, cats: Mover, seed: number): Game {
  const start = { setup: usualSetup('cat-and-mouse', size), moves: [] };
  return playOut(start, mouseAgainstCats(mouse, cats), seededRandom(seed));
}

/** The share of `games` games, seeded from 1 upward, that the mouse wins. */
export function mouseWinRate(size: Size, mouse: Mover, cats: Mover, games: number): number {
  const played = Array.from({ length: games }, (_, at) => playGame(size, mouse, cats, at + 1));
  return played.filter((game) => outcomeOf(game)?.winner === 'mouse').length / games;
}
