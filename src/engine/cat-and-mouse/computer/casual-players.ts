// Players that move as people do, for finding puzzles and for measuring the levels.
import type { Engine } from '../../core/engine';
import { stoppedClock, type Mover } from '../../core/movers';
import { rowOf } from '../../core/notation';
import { pick, type Random } from '../../core/random';
import type { Move, Position, Square } from '../../core/types';
import { createBoard } from '../rules/board';
import { catAndMouse } from '../rules/rules';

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
    const moves = catAndMouse.legalMoves(position);
    const best = moves.filter((move) => cost(move) === Math.min(...moves.map(cost)));
    return TIE_BREAKS[tieBreak](best, random);
  };
}

export function mouseAgainstCats(mouse: Mover, cats: Mover): Mover {
  return (position, random) => (position.turn === 'mouse' ? mouse : cats)(position, random);
}
