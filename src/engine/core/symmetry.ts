// The eight ways to turn or mirror a square board on which pieces are placed.
import { columnOf, rowOf } from './notation';
import type { Cell, Move, Position, Size, Square } from './types';

/** A turn or mirror image: rows and columns are swapped first, and reversed after that. */
export interface Symmetry {
  readonly transposes: boolean;
  readonly reversesRows: boolean;
  readonly reversesColumns: boolean;
}

/** All eight symmetries, starting with the identity. */
export const SYMMETRIES: readonly Symmetry[] = Array.from({ length: 8 }, (_, bits) => ({
  transposes: (bits & 4) !== 0,
  reversesRows: (bits & 2) !== 0,
  reversesColumns: (bits & 1) !== 0,
}));

export function inverseOf(symmetry: Symmetry): Symmetry {
  const { transposes, reversesRows, reversesColumns } = symmetry;
  return transposes
    ? { transposes, reversesRows: reversesColumns, reversesColumns: reversesRows }
    : symmetry;
}

export function turnSquare(size: Size, square: Square, symmetry: Symmetry): Square {
  const row = (symmetry.transposes ? columnOf : rowOf)(size, square);
  const column = (symmetry.transposes ? rowOf : columnOf)(size, square);
  const last = size.columns - 1;
  return (
    (symmetry.reversesRows ? last - row : row) * size.columns +
    (symmetry.reversesColumns ? last - column : column)
  );
}

export function turnMove(size: Size, { to }: Move, symmetry: Symmetry): Move {
  return { from: null, to: turnSquare(size, to, symmetry) };
}

export function turnPosition({ size, cells, turn }: Position, symmetry: Symmetry): Position {
  const turned = new Array<Cell>(cells.length);
  cells.forEach((cell, square) => (turned[turnSquare(size, square, symmetry)] = cell));
  return { size, cells: turned, turn };
}

/** The symmetries that leave a position unchanged. */
export function symmetriesOf({ size, cells }: Position): Symmetry[] {
  return SYMMETRIES.filter((symmetry) =>
    cells.every((cell, square) => cell === cells[turnSquare(size, square, symmetry)]),
  );
}
