import {
  columnOf,
  DEFAULT_SIZE,
  makeSize,
  makeSquare,
  parseSize,
  rowOf,
  sameSize,
} from '../../core/notation';
import { excerpt, type Problem } from '../../core/problem';
import { plainText } from '../../records/scan';
import { fail, ok, type Result } from '../../core/result';
import {
  countPieces,
  type Cell,
  type Position,
  type Setup,
  type Side,
  type Size,
} from '../../core/types';
import { SIZES, usualCells } from './start';

const CELLS = new Map<string, Cell>([
  ['c', 'cats'],
  ['m', 'mouse'],
  ['-', null],
  ['.', null],
]);
const SIDES = new Map<string, Side>([
  ...['m', 'mouse'].map((name) => [name, 'mouse'] as const),
  ...['c', 'cat', 'cats'].map((name) => [name, 'cats'] as const),
]);

/** The longest line to read: enough for the largest board with spaces between its squares. */
const MAX_LENGTH = 1000;
const SIZE_IN_FRONT = /^\d{1,3}\s*[x×]\s*\d{1,3}/;
const BOARD =
  /^(?:\d{1,3} ?[x×] ?\d{1,3}\s{0,9})?((?:[-cm.]\s{0,3}){3,400}[-cm.])\s{1,9}(?:mouse|cats?|[cm])(?!\w)/i;
const DAMAGED_BOARD =
  /^(?:\d{1,3} ?[x×] ?\d{1,3}\s{0,9})?([^\s\d,;"]{8,300} [cm](?!\S)|[-cm.]{12,400}(?!\S))/i;

export function findBoardLine(text: string): string | undefined {
  const [board, squares = ''] = BOARD.exec(text) ?? DAMAGED_BOARD.exec(text) ?? [];
  return /[cm]/i.test(squares) && /[-.].*[-.]/.test(squares) ? board : undefined;
}

/**
 * Why the rules do not cover a position, or null if they do. It need not be reachable from the
 * usual start, and the game may be over.
 */
export function whyImpossible(position: Position): Problem | null {
  const { size, cells } = position;
  const onLight = cells.findIndex(
    (cell, square) => cell !== null && (rowOf(size, square) + columnOf(size, square)) % 2 === 1,
  );
  if (onLight >= 0) return { code: 'lightSquare', text: makeSquare(size, onLight) };
  if (countPieces(position, 'mouse') !== 1) return { code: 'mouseCount' };
  const [cats, most] = [countPieces(position, 'cats'), size.columns / 2];
  if (cats === 0) return { code: 'noCats' };
  return cats > most ? { code: 'tooManyCats', text: String(most) } : null;
}

/**
 * Reads a size, the squares in one run or in equal groups, then the side to move. A line without
 * a size is of `assumedSize`.
 */
export function parseBoardLine(
  text: string,
  assumedSize: Size = DEFAULT_SIZE,
): Result<Setup, Problem> {
  const [written] = text.split(';', 1);
  const line = plainText(written.slice(0, MAX_LENGTH)).toLowerCase().trim();
  const sizeText = SIZE_IN_FRONT.exec(line)?.[0] ?? '';
  const named = parseSize(sizeText) ?? assumedSize;
  const size = SIZES.find((offered) => sameSize(offered, named));
  if (!size) return fail({ code: 'badSize', text: makeSize(named) });

  const groups = line.slice(sizeText.length).trim().split(/\s+/);
  const first = SIDES.get(groups.pop() ?? '');
  const marks = [...groups.join('')];
  const regular = groups.every((group) => group.length === groups[0].length);
  if (written.length > MAX_LENGTH || !first || !regular || !marks.every((mark) => CELLS.has(mark)))
    return fail({ code: 'badCatBoard', text: excerpt(written) });
  if (marks.length !== size.rows * size.columns)
    return fail({ code: 'squareCount', text: makeSize(size) });

  const cells = marks.map((mark) => CELLS.get(mark) ?? null);
  const problem = whyImpossible({ size, cells, turn: first });
  if (problem) return fail(problem);
  const setup: Setup = { game: 'cat-and-mouse', size, first };
  const isUsual =
    first === 'mouse' && usualCells(size).every((cell, square) => cell === cells[square]);
  return ok(isUsual ? setup : { ...setup, cells });
}

function makeMark(cell: Cell): string {
  return cell === null ? '-' : cell === 'cats' ? 'C' : 'M';
}

export function makeBoardLine({ size, cells, turn }: Position): string {
  const line = `${cells.map(makeMark).join('')} ${makeMark(turn)}`;
  return sameSize(size, DEFAULT_SIZE) ? line : `${makeSize(size)} ${line}`;
}
