import type { Cell, Size } from '../../core/types';

export const SIZES: readonly Size[] = [4, 6, 8, 10].map((length) => ({
  rows: length,
  columns: length,
}));

export function usualCells({ rows, columns }: Size): Cell[] {
  const cells = new Array<Cell>(rows * columns).fill(null);
  const topLeft = (rows / 2 - 1) * columns + columns / 2 - 1;
  cells[topLeft] = cells[topLeft + columns + 1] = 'white';
  cells[topLeft + 1] = cells[topLeft + columns] = 'black';
  return cells;
}
