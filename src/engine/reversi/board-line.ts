import { excerpt, type Problem } from '../records/problem';
import { plainText } from '../records/scan';
import { fail, ok, type Result } from '../result';
import type { Cell, Position, Setup, Side } from '../types';
import { reversi } from './rules';

const CELLS = new Map<string, Cell>([
  ['x', 'black'],
  ['*', 'black'],
  ['o', 'white'],
  ['-', null],
  ['.', null],
]);
const SIDES = new Map<string, Side>([
  ...['x', '*', 'b', 'black'].map((name) => [name, 'black'] as const),
  ...['o', 'w', 'white'].map((name) => [name, 'white'] as const),
]);

const BOARD = /^(?:[-xo*.] {0,3}){12,400}[-xo*.](?:\s{1,9}(?:black|white|[bw]))?(?!\w)/i;
const DAMAGED_BOARD = /^[^\s:=]{14,110} [xo](?=;|$)/i;

/** Room for the largest board with spaces between its squares. */
const MAX_LENGTH = 1000;

/** Reads the squares, in one run or in equal groups, then the side to move. */
export function parseBoardLine(text: string): Result<Setup, Problem> {
  const [line] = text.split(';', 1);
  const bad = fail({ code: 'badBoard', text: excerpt(line) });
  if (line.length > MAX_LENGTH) return bad;
  const groups = plainText(line).toLowerCase().trim().split(/\s+/);
  const first = SIDES.get(groups.pop() ?? '');
  const marks = [...groups.join('')];
  const size = reversi.sizes.find(({ rows, columns }) => rows * columns === marks.length);
  const regular = groups.every((group) => group.length === groups[0].length);
  if (!first || !size || !regular || !marks.every((mark) => CELLS.has(mark))) return bad;

  const cells = marks.map((mark) => CELLS.get(mark) ?? null);
  const usual: Setup = { game: reversi.id, size, first };
  const isUsual = reversi.start(usual).cells.every((cell, square) => cell === cells[square]);
  return ok(isUsual ? usual : { ...usual, cells });
}

export function findBoardLine(text: string): string | undefined {
  const board = BOARD.exec(text)?.[0];
  if (!board || !/[xo]/i.test(board)) return DAMAGED_BOARD.exec(text)?.[0];
  // The `*` that closes a game without moves looks like one more square.
  return board.endsWith(' *') && !parseBoardLine(board).ok ? board.slice(0, -2) : board;
}

export function makeMark(cell: Cell): string {
  return cell === null ? '-' : cell === 'black' ? 'X' : 'O';
}

export function makeBoardLine({ cells, turn }: Pick<Position, 'cells' | 'turn'>): string {
  return `${cells.map(makeMark).join('')} ${makeMark(turn)}`;
}
