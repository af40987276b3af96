import { columnOf, rowOf, squareAt } from '../../core/notation';
import type { Position, Square } from '../../core/types';

interface Unreachable {
  readonly why: 'emptyCentre' | 'looseDisc';
  readonly square: Square;
}

const STEPS = [-1, 0, 1];

/**
 * A square which shows that no game from the usual start leads to the position: discs are never
 * taken off, and each is placed beside another. Null is no proof that a game does.
 */
export function unreachableSquare({ size, cells }: Position): Unreachable | null {
  const corner = (size.rows / 2 - 1) * size.columns + size.columns / 2 - 1;
  const centre = [corner, corner + 1, corner + size.columns, corner + size.columns + 1];
  const empty = centre.find((square) => !cells[square]);
  if (empty !== undefined) return { why: 'emptyCentre', square: empty };

  const joined = new Set(centre);
  for (const square of joined) {
    const [row, column] = [rowOf(size, square), columnOf(size, square)];
    const around = STEPS.flatMap((down) =>
      STEPS.flatMap((right) => squareAt(size, row + down, column + right) ?? []),
    );
    for (const next of around) if (cells[next]) joined.add(next);
  }
  const loose = cells.findIndex((cell, square) => cell && !joined.has(square));
  return loose < 0 ? null : { why: 'looseDisc', square: loose };
}
