import { columnOf, rowOf, squareAt } from '../../core/notation';
import type { Size, Square } from '../../core/types';

export type Direction = readonly [down: number, right: number];

export const DIRECTIONS: readonly Direction[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].filter((right) => down || right).map((right): Direction => [down, right]),
);

/** The square's neighbour in that direction, or null at the edge of the board. */
export function stepFrom(size: Size, square: Square, [down, right]: Direction): Square | null {
  return squareAt(size, rowOf(size, square) + down, columnOf(size, square) + right);
}
