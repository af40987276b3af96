import { columnOf, rowOf, squareAt } from '../../core/notation';
import type { Cell, Move, Position, Side, Size, Square } from '../../core/types';

/** The cats' squares in ascending order, so the rearmost cat comes first. */
export type Formation = readonly Square[];

export interface Pieces {
  readonly cats: Formation;
  readonly mouse: Square;
}

/** The properties of a position that no move changes. The solver solves one family at a time. */
interface Family {
  readonly catCount: number;
  /** Whether the sum of all pieces' rows is odd (1) or even (0) when the mouse is to move. */
  readonly parity: number;
}

/** A board's geometry, as tables by square, and the family of positions that is played on it. */
export interface Board extends Size, Family {
  readonly laneCount: number;
  readonly row: readonly number[];
  readonly column: readonly number[];
  readonly below: readonly (readonly Square[])[];
  /** For each square, its diagonal neighbours: first those above, then those below. */
  readonly around: readonly (readonly Square[])[];
}

/** Builds the tables for a board size. The family defaults to that of the usual start. */
export function createBoard(
  size: Size,
  family: Family = { catCount: size.columns / 2, parity: 1 },
): Board {
  const squares = Array.from({ length: size.rows * size.columns }, (_, square) => square);
  const row = squares.map((square) => rowOf(size, square));
  const column = squares.map((square) => columnOf(size, square));
  const diagonals = (square: Square, down: number): Square[] =>
    [-1, 1].flatMap((across) => squareAt(size, row[square] + down, column[square] + across) ?? []);
  return {
    rows: size.rows,
    columns: size.columns,
    ...family,
    laneCount: size.columns / 2,
    row,
    column,
    below: squares.map((square) => diagonals(square, 1)),
    around: squares.map((square) => [...diagonals(square, -1), ...diagonals(square, 1)]),
  };
}

/** A lane is a pair of columns. It has one dark square in each row, and one cat at the start. */
export function laneOf(board: Board, square: Square): number {
  return board.column[square] >> 1;
}

export function darkSquare(board: Board, row: number, lane: number): Square {
  return row * board.columns + 2 * lane + (row & 1);
}

export function piecesOf({ cells }: Position): Pieces {
  const cats: Square[] = [];
  for (let cat = cells.indexOf('cats'); cat >= 0; cat = cells.indexOf('cats', cat + 1))
    cats.push(cat);
  return { cats, mouse: cells.indexOf('mouse') };
}

export function positionOf({ rows, columns }: Size, { cats, mouse }: Pieces, turn: Side): Position {
  const cells = new Array<Cell>(rows * columns).fill(null);
  for (const cat of cats) cells[cat] = 'cats';
  cells[mouse] = 'mouse';
  return { size: { rows, columns }, cells, turn };
}

export function familyOf(position: Position): Family {
  const { cats, mouse } = piecesOf(position);
  const rows = [mouse, ...cats].reduce((sum, square) => sum + rowOf(position.size, square), 0);
  return { catCount: cats.length, parity: (rows + (position.turn === 'cats' ? 1 : 0)) & 1 };
}

/**
 * Every cat move is one row down, so a formation tells how long the game has run. A game from a
 * given board counts as if the cats had come from the top row.
 */
export function catMovesMade(board: Board, cats: Formation): number {
  let moves = 0;
  for (const cat of cats) moves += board.row[cat];
  return moves;
}

/** Writes the formation after a cat's move into `next`. */
export function moveCat(cats: Formation, from: Square, to: Square, next: Square[] = []): Formation {
  for (let cat = 0; cat < cats.length; cat++) next[cat] = cats[cat];
  let place = 0;
  while (cats[place] !== from) place++;
  for (; place + 1 < cats.length && cats[place + 1] < to; place++) next[place] = cats[place + 1];
  next[place] = to;
  return next;
}

/** A move of a cat or of the mouse. */
export interface PieceMove extends Move {
  readonly from: Square;
}

export function catMoves(board: Board, { cats, mouse }: Pieces): PieceMove[] {
  const moves: PieceMove[] = [];
  for (const from of cats) {
    for (const to of board.below[from]) {
      if (to !== mouse && !cats.includes(to)) moves.push({ from, to });
    }
  }
  return moves;
}

export function mouseMoves(board: Board, { cats, mouse }: Pieces): PieceMove[] {
  const moves: PieceMove[] = [];
  for (const to of board.around[mouse]) if (!cats.includes(to)) moves.push({ from: mouse, to });
  return moves;
}

export function sideMoves(board: Board, pieces: Pieces, catsToMove: boolean): PieceMove[] {
  return catsToMove ? catMoves(board, pieces) : mouseMoves(board, pieces);
}

export function applyMove({ cats, mouse }: Pieces, { from, to }: PieceMove): Pieces {
  return from === mouse ? { cats, mouse: to } : { cats: moveCat(cats, from, to), mouse };
}

/** The position after each legal move of the cats. */
export function afterCatMoves(board: Board, pieces: Pieces): Pieces[] {
  return catMoves(board, pieces).map((move) => applyMove(pieces, move));
}

/** The position after each legal move of the mouse. */
export function afterMouseMoves(board: Board, pieces: Pieces): Pieces[] {
  return mouseMoves(board, pieces).map((move) => applyMove(pieces, move));
}

/** The lane of the `cat`th cat from the left. Fewer cats than lanes spread out evenly. */
export function ownLane(cat: number, catCount: number, laneCount: number): number {
  return Math.floor(((cat + 0.5) * laneCount) / catCount);
}

/** The total distance, in lanes, between each cat and its `ownLane`. */
export function driftOf(board: Board, cats: Formation): number {
  let drift = 0;
  for (const cat of cats) {
    const lane = laneOf(board, cat);
    let fromLeft = 0;
    for (const other of cats) {
      const otherLane = laneOf(board, other);
      if (otherLane < lane || (otherLane === lane && other < cat)) fromLeft++;
    }
    drift += Math.abs(lane - ownLane(fromLeft, cats.length, board.laneCount));
  }
  return drift;
}
