import { lastPosition } from '../../core/rules';
import { makeMoveList } from '../../records/move-list-writer';
import { plainText } from '../../records/scan';
import type { TextCursor } from '../../records/text-cursor';
import { makeMark } from '../rules/board-line';
import { reversi } from '../rules/rules';
import { readSheet } from './score-sheet';

const ROW = /^(?:\d\d?)?([-xo*.]{3,12}|[-bw.]{4,12})(?:\d\d?)?$/i;
const ALL_ROWS = /^(?:[-xo*.]{16,100}|[-bw.]{16,100})$/i;
const ROW_AND_SIDE = /^(.{3,60})\s([xo*bw]|black|white)$/i;
/** Edax numbers a row on both sides, and writes more beside it. */
const ROW_AND_NOTE = /^(\d\d?)[ |]{1,3}((?:[-xo*.][ |]{1,3}){4,10})\1 (.+)$/i;
const NOTED_SIDE = /(?:^|\s)([xo*]|black|white)(?: to (?:move|play)|'s turn)/i;
const COLUMN_LETTERS = /^abcd[e-j]{0,6}(?:(?:black|white)abcd[e-j]{0,6})?$/i;
const MIRRORED_LETTERS = /^[e-j]{0,6}dcba$/i;
const SIDE =
  /^(?:(?:side )?to (?:move|play): ?|turn: ?)?([xo*bw]|black|white)(?: \([xo*]\))?(?: to (?:move|play)|'s turn)?\.?$/i;
const BARE_SIDE = /^(?:[xo*bw]|black|white)\.?$/i;
/** A board on one line, with words on either side. */
const WORDED_BOARD =
  /^(?:([^:]{9,20}): )?([-xo*.]{16,100}|[-bw.]{16,100})(?:,? \(?([^()]{9,20})\)?)?$/i;
const OPEN_BRACKET = /^(?:bo ?)?\[ ?\d\d?(?: [-xo*. ]*)?$/i;
const FEN = /^((?:[pP\d]{1,10}\/){3,9}[pP\d]{1,10}) ([bw])(?: - -(?: \d+ \d+)?)?$/;
const DRAWN: Readonly<Record<string, string>> = {
  '●': 'X',
  '⚫': 'X',
  '○': 'O',
  '⚪': 'O',
  '·': '.',
  '🟩': '.',
};
const DISC = /[xobw]/i;
const SHORTEST_ROW = 3;
const LONGEST_LINE = 120;
const MOST_ROWS = 10;

interface Row {
  readonly squares: string;
  readonly number?: number;
  /** The side to move, where it ends the board or is noted beside the row. */
  readonly side?: string;
  readonly noted?: string;
  /** The same row of the score sheet that Edax shows beside its board. */
  readonly sheet?: readonly string[];
}

/** What stands above a board. */
interface Heading {
  readonly side?: string;
  readonly isMirrored?: boolean;
}

/** A line without what follows a semicolon, and without the bar that GGS puts in front. */
function tidy(line: string): string {
  const [start] = line.slice(0, LONGEST_LINE + 1).split(';', 1);
  if (start.length > LONGEST_LINE) return '?';
  return plainText(start)
    .replace(/([●⚫○⚪·🟩])\ufe0f?/gu, (_, sign: string) => DRAWN[sign])
    .replace(/^\s*\|/, '')
    .trim();
}

function compact(line: string): string {
  return line.replace(/[\s|]/g, '');
}

function isLetters(line: string): boolean {
  const letters = compact(line);
  return COLUMN_LETTERS.test(letters) || MIRRORED_LETTERS.test(letters);
}

function isFrame(line: string): boolean {
  return line === '' || isLetters(line) || /^\+[-+]*$/.test(line);
}

function parseRow(line: string, width?: number): Row | null {
  const [, , numbered, note] = ROW_AND_NOTE.exec(line) ?? [];
  if (numbered)
    return {
      squares: compact(numbered),
      sheet: note
        .split('|')
        .slice(1, -1)
        .map((mark) => mark.trim()),
      noted: (NOTED_SIDE.exec(note) ?? SIDE.exec(note.trim()))?.[1],
    };
  const [, before = '', side] = ROW_AND_SIDE.exec(line) ?? [];
  const shorter = ROW.exec(compact(before))?.[1];
  if (shorter && shorter.length === width) return { squares: shorter, side };
  const squares = ROW.exec(compact(line))?.[1] ?? ALL_ROWS.exec(line)?.[0];
  return squares ? { squares } : null;
}

/** Edax's FEN is chess's: the bottom row first, `p` for black and `P` for white. */
export function boardLineOfFen(text: string): string | undefined {
  const [, ranks, side] = FEN.exec(text.trim()) ?? [];
  const marks = (run: string): string =>
    run === 'p' ? 'X' : run === 'P' ? 'O' : '-'.repeat(Number(run));
  return (
    ranks &&
    `${ranks
      .replace(/10|[^/]/g, marks)
      .split('/')
      .reverse()
      .join(' ')} ${side}`
  );
}

function joinBracketed(first: string, below: TextCursor): string {
  let board = first;
  for (let rows = 0; rows <= MOST_ROWS && !board.includes(']'); rows++)
    board += ` ${below.take() ?? ''}`;
  return board;
}

/** Takes the lines between a board's heading and its first row. */
function takeHeading(first: string, below: TextCursor): Heading {
  const lines = [first];
  while (lines.length < MOST_ROWS && isFrame(tidy(below.peek() ?? '?')))
    lines.push(tidy(below.take() ?? ''));
  const isMirrored = lines.some((line) => MIRRORED_LETTERS.test(compact(line)));
  return { side: SIDE.exec(first)?.[1], isMirrored };
}

/** The squares from a1 on, also of a board that is drawn from another side. */
function squaresOf(rows: readonly Row[], { isMirrored }: Heading): string {
  const isUpturned = rows.every(({ number }, at) => number === rows.length - at);
  return (isUpturned ? rows.toReversed() : rows)
    .map(({ squares }) => (isMirrored ? [...squares].reverse().join('') : squares))
    .join(' ');
}

/** The game on the score sheet beside a board, if it leads to that board. */
function gameBeside(rows: readonly Row[]): string | undefined {
  if (!rows.every(({ sheet }) => sheet?.length === 8) || rows.length !== 8) return undefined;
  const board = rows
    .map(({ squares }) => squares)
    .join('')
    .replaceAll('*', 'X')
    .replaceAll('.', '-');
  for (const first of reversi.sides) {
    const entry = readSheet(
      rows.flatMap(({ sheet = [] }) => sheet),
      first,
    );
    if (!entry.ok || entry.value.game.moves.length === 0) continue;
    const { game } = entry.value;
    if (lastPosition(reversi, game).cells.map(makeMark).join('') === board)
      return makeMoveList(reversi, game);
  }
  return undefined;
}

function joinBoard(written: string, below: TextCursor, heading: Heading): string | undefined {
  const numbered = (line: string, width?: number): Row | null => {
    const row = parseRow(line, width);
    return row && { ...row, number: parseInt(line) };
  };
  const first = numbered(tidy(written));
  if (!first) return undefined;
  const width = first.squares.length;
  const height = width > MOST_ROWS && Number.isInteger(Math.sqrt(width)) ? 1 : width;
  const rows = [first];
  const noted = (): string | undefined => rows.find((row) => row.noted)?.noted;
  let side: string | undefined;
  let last = written;
  while (side === undefined && rows.length <= width + 1 && below.peek() !== null) {
    const next = tidy(below.peek() ?? '');
    // Where sides stand above the boards, the next one is the next board's.
    if (rows.length === height && (noted() ?? (heading.side && !BARE_SIDE.test(next)))) break;
    const row = numbered(next, width);
    if (row && rows.length === 1 && !DISC.test(first.squares) && row.squares.length !== width)
      break;
    if (row) rows.push(row);
    side = row ? row.side : SIDE.exec(next)?.[1];
    if (!row && !side && !isFrame(next)) break;
    last = below.take() ?? '';
  }
  const game = gameBeside(rows);
  if (game) return `reversi ${game}`;
  side ??= noted() ?? (rows.length === height ? heading.side : undefined);
  const squares = squaresOf(rows, heading);
  // Dashes alone underline a title.
  if (!DISC.test(squares) || (rows.length === 1 && !side)) return undefined;
  return `${squares} ${side ?? ''}${last.includes(';') ? last.slice(last.indexOf(';')) : ''}`;
}

/** The board line that comes of it may still be a bad one. */
export function joinRows(written: string, below: TextCursor): string | undefined {
  if (written.length < SHORTEST_ROW && !written.startsWith('[')) return undefined;
  const line = tidy(written);
  if (OPEN_BRACKET.test(line)) return joinBracketed(line, below);
  const [, before, squares, after] = WORDED_BOARD.exec(line) ?? [];
  const side = SIDE.exec(after ?? before ?? '')?.[1];
  if (side && !written.includes(';')) return `${squares} ${side}`;
  const namesSide = SIDE.test(line) && !BARE_SIDE.test(line);
  if (!namesSide && !isLetters(line)) return joinBoard(written, below, {}) ?? boardLineOfFen(line);

  const heading = takeHeading(line, below);
  if (!parseRow(tidy(below.peek() ?? ''))) return namesSide ? undefined : '';
  const top = below.take() ?? '';
  return joinBoard(top, below, heading) ?? top;
}
