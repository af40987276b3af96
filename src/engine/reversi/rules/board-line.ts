import { excerpt, type Problem } from '../../core/problem';
import { plainText } from '../../records/scan';
import { fail, ok, type Result } from '../../core/result';
import type { Cell, Position, Setup, Side } from '../../core/types';
import { SIZES, usualCells } from './start';

const CELLS = new Map<string, Cell>([
  ['x', 'black'],
  ['*', 'black'],
  ['b', 'black'],
  ['o', 'white'],
  ['w', 'white'],
  ['-', null],
  ['.', null],
]);
const SIDES = new Map<string, Side>([
  ...['x', '*', 'b', 'black'].map((name) => [name, 'black'] as const),
  ...['o', 'w', 'white'].map((name) => [name, 'white'] as const),
]);

/** The patterns of a board line: one written with X and O, and one with B and W. */
const BOARDS = ['[-xo*.]', '[-bw.]'].map(
  (mark) =>
    new RegExp(
      `^(?:${mark}\\s{0,3}){12,400}${mark}(?:\\s{0,9}(?:black|white|[bwxo]))?(?: to (?:move|play))?(?!\\w)`,
      'i',
    ),
);
/** A board as the GGS game server writes it: in brackets, with its width in front. */
const BRACKETED = /^(?:bo ?)?\[\s{0,9}(?:\d\d?\s)?((?=[-*xo.\s]{16})[^\]]{16,400})\]/i;
const DAMAGED_BOARD = /^[^\s:=,;"]{14,110} [xobw](?=;|$)/i;
const HAS_DISCS = /[xo]|[bw].*[bw]/i;

/** The longest line to read: enough for the largest board with spaces between its squares. */
const MAX_LENGTH = 1000;

/** Splits a board line into groups of squares, with the side to move as the last word. */
function wordsOf(line: string): string[] {
  const plain = plainText(line).toLowerCase().trim();
  const bare = (BRACKETED.exec(plain)?.[1] ?? plain).replace(/ to (?:move|play)$/, '');
  const words = bare.trim().split(/\s+/);
  return words.length > 1 ? words : [words[0].slice(0, -1), words[0].slice(-1)];
}

/** Reads the squares, in one run or in equal groups, then the side to move. */
export function parseBoardLine(text: string): Result<Setup, Problem> {
  const [line] = text.split(';', 1);
  const bad = fail({ code: 'badBoard', text: excerpt(line) });
  if (line.length > MAX_LENGTH) return bad;
  const groups = wordsOf(line);
  const first = SIDES.get(groups.pop() ?? '');
  const marks = [...groups.join('')];
  const size = SIZES.find(({ rows, columns }) => rows * columns === marks.length);
  const regular = groups.every((group) => group.length === groups[0].length);
  const isMixed = [/[xo*]/, /[bw]/].every((letters) => marks.some((mark) => letters.test(mark)));
  if (!first || !size || !regular || isMixed || !marks.every((mark) => CELLS.has(mark))) return bad;

  const cells = marks.map((mark) => CELLS.get(mark) ?? null);
  const usual: Setup = { game: 'reversi', size, first };
  const isUsual = usualCells(size).every((cell, square) => cell === cells[square]);
  return ok(isUsual ? usual : { ...usual, cells });
}

export function findBoardLine(text: string): string | undefined {
  const bracketed = BRACKETED.exec(text);
  if (bracketed) return bracketed[0];
  const [inXo, inBw] = BOARDS.map((form) => form.exec(text)?.[0] ?? '');
  const board = inBw.length > inXo.length ? inBw : inXo;
  if (!HAS_DISCS.test(board)) return DAMAGED_BOARD.exec(text)?.[0];
  // The `*` that closes a game without moves looks like one more square.
  return board.endsWith(' *') && !parseBoardLine(board).ok ? board.slice(0, -2) : board;
}

export function makeMark(cell: Cell): string {
  return cell === null ? '-' : cell === 'black' ? 'X' : 'O';
}

export function makeBoardLine({ cells, turn }: Pick<Position, 'cells' | 'turn'>): string {
  return `${cells.map(makeMark).join('')} ${makeMark(turn)}`;
}
