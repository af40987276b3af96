import type { Cell, Size } from '../../core/types';

export const LENGTHS = [2, 4, 6, 8, 10, 12, 14, 16];
export const SIZES: readonly Size[] = LENGTHS.flatMap((rows) =>
  LENGTHS.map((columns) => ({ rows, columns })),
);

/** The cats fill the top row's dark squares, and the mouse is in the middle of the bottom row. */
export function usualCells({ rows, columns }: Size): Cell[] {
  const cells = new Array<Cell>(rows * columns).fill(null);
  for (let column = 0; column < columns; column += 2) cells[column] = 'cats';
  // The bottom row's dark squares are in the odd columns.
  cells[(rows - 1) * columns + ((columns / 2 - 1) | 1)] = 'mouse';
  return cells;
}
