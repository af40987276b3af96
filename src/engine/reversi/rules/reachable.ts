import type { Position } from '../../core/types';
import type { Unreachable } from '../../definition';
import { DIRECTIONS, stepFrom } from './directions';
import { usualCells } from './start';

/**
 * A square which shows that no game from the usual start leads to the position: discs are never
 * taken off, and each is placed beside another. Null is no proof that a game does.
 */
export function unreachableSquare({ size, cells }: Position): Unreachable | null {
  const centre = usualCells(size).flatMap((cell, square) => (cell ? square : []));
  const empty = centre.find((square) => !cells[square]);
  if (empty !== undefined) return { why: 'emptyCentre', square: empty };

  const joined = new Set(centre);
  for (const square of joined) {
    const around = DIRECTIONS.flatMap((direction) => stepFrom(size, square, direction) ?? []);
    for (const next of around) if (cells[next]) joined.add(next);
  }
  const loose = cells.findIndex((cell, square) => cell && !joined.has(square));
  return loose < 0 ? null : { why: 'looseDisc', square: loose };
}
