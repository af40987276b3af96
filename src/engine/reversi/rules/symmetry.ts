// The eight ways to turn or mirror a square board. None of them changes a position's value.
import { columnOf, DEFAULT_SIZE, makeSquare, rowOf, sameSize } from '../../core/notation';
import type { Cell, Game, Move, Position, Size, Square } from '../../core/types';
import { makeBoardLine, makeMark } from './board-line';
import { reversi } from './rules';

/** Rows and columns change places first, and are then reversed. */
export interface Symmetry {
  readonly transposes: boolean;
  readonly reversesRows: boolean;
  readonly reversesColumns: boolean;
}

/** The first one changes nothing. */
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

function turnSquare(size: Size, square: Square, symmetry: Symmetry): Square {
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

/** Those that leave a position as it is. */
export function symmetriesOf({ size, cells }: Position): Symmetry[] {
  return SYMMETRIES.filter((symmetry) =>
    cells.every((cell, square) => cell === cells[turnSquare(size, square, symmetry)]),
  );
}

/** By the board's width: where each symmetry puts each square. */
const imagesByWidth: Square[][][] = [];

/** The same text for a position and all its images, and for no other position. */
export function canonicalKey({ size, cells, turn }: Position): string {
  const images = (imagesByWidth[size.columns] ??= SYMMETRIES.map((symmetry) =>
    cells.map((_, square) => turnSquare(size, square, symmetry)),
  ));
  const least = images.reduce((best, image) => {
    const at = image.findIndex((square, index) => cells[square] !== cells[best[index]]);
    return at >= 0 && makeMark(cells[image[at]]) < makeMark(cells[best[at]]) ? image : best;
  });
  return makeBoardLine({ cells: least.map((square) => cells[square]), turn });
}

/** The symmetry of a game's first position that makes f5 its first move, if there is one. */
export function symmetryToF5({ setup, moves }: Game): Symmetry | undefined {
  if (moves.length === 0 || !sameSize(setup.size, DEFAULT_SIZE)) return undefined;
  return symmetriesOf(reversi.start(setup)).find(
    (candidate) => makeSquare(setup.size, turnSquare(setup.size, moves[0].to, candidate)) === 'f5',
  );
}

/** The same game as books print it. One that cannot open with f5 comes back as it is. */
export function turnedToF5(game: Game): Game {
  const symmetry = symmetryToF5(game);
  if (!symmetry) return game;
  return { ...game, moves: game.moves.map((move) => turnMove(game.setup.size, move, symmetry)) };
}
