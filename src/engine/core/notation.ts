import type { Move, Size, Square } from './types';

export const DEFAULT_SIZE: Size = { rows: 8, columns: 8 };

export function rowOf(size: Size, square: Square): number {
  return Math.floor(square / size.columns);
}

export function columnOf(size: Size, square: Square): number {
  return square % size.columns;
}

/** The square at a row and column, or null if that is off the board. */
export function squareAt(size: Size, row: number, column: number): Square | null {
  const onBoard = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return onBoard ? row * size.columns + column : null;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to;
}

export function makeSize(size: Size): string {
  return `${size.rows}x${size.columns}`;
}

export function parseSize(text: string): Size | null {
  const match = /^(\d{1,3})\s*[x×]\s*(\d{1,3})$/i.exec(text.trim());
  return match && { rows: Number(match[1]), columns: Number(match[2]) };
}

export function makeColumn(column: number): string {
  return String.fromCharCode(97 + column);
}

export function makeSquare(size: Size, square: Square): string {
  return `${makeColumn(columnOf(size, square))}${rowOf(size, square) + 1}`;
}

export function parseSquare(size: Size, text: string): Square | null {
  const match = /^([a-z])(\d{1,2})$/.exec(text.toLowerCase());
  return match && squareAt(size, Number(match[2]) - 1, match[1].charCodeAt(0) - 97);
}

export function makeMove(size: Size, move: Move): string {
  const target = makeSquare(size, move.to);
  return move.from === null ? target : `${makeSquare(size, move.from)}-${target}`;
}

/** Reads `d8-c7` or `f5`, without checking legality. Null if a square is off the board. */
export function parseMove(size: Size, text: string): Move | null {
  const squares = text.split('-').map((name) => parseSquare(size, name));
  const [first, second] = squares;
  if (first === null || second === null || squares.length > 2) return null;
  return squares.length === 1 ? { from: null, to: first } : { from: first, to: second };
}
