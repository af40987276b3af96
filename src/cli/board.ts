import { columnOf, makeColumn, rowOf } from '../engine/core/notation';
import type { Rules } from '../engine/core/rules';
import { countPieces, type Position, type Size, type Square } from '../engine/core/types';
import { PIECES, TERMINAL_GAMES } from './games';
import { TEXT } from './messages';

/** Draws a board with its coordinates, and one character for each square. */
export function drawGrid({ rows, columns }: Size, draw: (square: Square) => string): string {
  const drawRow = (label: string, drawColumn: (column: number) => string): string => {
    const squares = Array.from({ length: columns }, (_, column) => drawColumn(column));
    return `${label.padStart(2)} ${squares.join(' ')}`.trimEnd();
  };
  const lines = Array.from({ length: rows }, (_, row) =>
    drawRow(String(row + 1), (column) => draw(row * columns + column)),
  );
  return [drawRow('', makeColumn), ...lines].join('\n');
}

/** Draws a position. In a game that places pieces, it marks the legal squares and counts pieces. */
export function drawBoard(rules: Rules, position: Position): string {
  const { size, cells } = position;
  const marked = rules.placesPieces ? rules.legalMoves(position).map(({ to }) => to) : [];
  const { emptySquare } = TERMINAL_GAMES[rules.id];
  const grid = drawGrid(size, (square) => {
    if (cells[square]) return PIECES[cells[square]];
    return marked.includes(square) ? '*' : emptySquare(rowOf(size, square), columnOf(size, square));
  });
  const counts = TEXT.counts(rules.sides.map((side) => [side, countPieces(position, side)]));
  return rules.placesPieces ? `${grid}\n${counts}` : grid;
}
