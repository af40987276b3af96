import { makeColumn } from '../engine/core/notation';
import type { Rules } from '../engine/core/rules';
import { countPieces, type Position } from '../engine/core/types';
import { PIECES, TERMINAL_GAMES } from './games';
import { TEXT } from './messages';

/** Where pieces are placed, the legal squares are marked and the pieces counted. */
export function drawBoard(rules: Rules, position: Position): string {
  const { size, cells } = position;
  const marked = rules.placesPieces ? rules.legalMoves(position).map(({ to }) => to) : [];
  const drawRow = (label: string, drawColumn: (column: number) => string): string => {
    const squares = Array.from({ length: size.columns }, (_, column) => drawColumn(column));
    return `${label.padStart(2)} ${squares.join(' ')}`.trimEnd();
  };

  const lines = [drawRow('', makeColumn)];
  for (let row = 0; row < size.rows; row++) {
    lines.push(
      drawRow(String(row + 1), (column) => {
        const square = row * size.columns + column;
        const cell = cells[square];
        if (cell) return PIECES[cell];
        return marked.includes(square) ? '*' : TERMINAL_GAMES[rules.id].emptySquare(row, column);
      }),
    );
  }
  if (rules.placesPieces) {
    lines.push(TEXT.counts(rules.sides.map((side) => [side, countPieces(position, side)])));
  }
  return lines.join('\n');
}
