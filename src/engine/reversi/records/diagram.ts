import { plainText } from '../../records/scan';
import type { TextCursor } from '../../records/text-cursor';

const ROW = /^(?:\d\d?)?([-xo*.]{3,12}|[-bw.]{4,12})(?:\d\d?)?$/i;
const ALL_ROWS = /^(?:[-xo*.]{16,100}|[-bw.]{16,100})$/i;
const ROW_AND_SIDE = /^(.{3,60})\s([xo*bw]|black|white)$/i;
/** Edax numbers a row on both sides, and writes more beside it. */
const ROW_AND_NOTE = /^(\d\d?)[ |]{1,3}((?:[-xo*.][ |]{1,3}){4,10})\1 (.+)$/i;
const NOTED_SIDE = /(?:^|\s)([xo*]|black|white)(?: to (?:move|play)|'s turn)/i;
const COLUMN_LETTERS = /^abcd[e-j]{0,6}(?:(?:black|white)abcd[e-j]{0,6})?$/i;
const SIDE =
  /^(?:(?:side )?to (?:move|play): ?|turn: ?)?([xo*bw]|black|white)(?: to (?:move|play)|'s turn)?\.?$/i;
const OPEN_BRACKET = /^(?:bo ?)?\[ ?\d\d?(?: [-xo*. ]*)?$/i;
const FEN = /^((?:[pP\d]{1,10}\/){3,9}[pP\d]{1,10}) ([bw])(?: - -(?: \d+ \d+)?)?$/;
const DISC = /[xobw]/i;
const SHORTEST_ROW = 3;
const LONGEST_LINE = 120;
const MOST_ROWS = 10;

interface Row {
  readonly squares: string;
  /** The side to move, where it ends the board or is noted beside the row. */
  readonly side?: string;
  readonly noted?: string;
}

/** A line without what follows a semicolon. */
function tidy(line: string): string {
  const [start] = line.slice(0, LONGEST_LINE + 1).split(';', 1);
  return start.length > LONGEST_LINE ? '?' : plainText(start).trim();
}

function compact(line: string): string {
  return line.replace(/[\s|]/g, '');
}

function isFrame(line: string): boolean {
  return line === '' || COLUMN_LETTERS.test(compact(line)) || /^\+[-+]*$/.test(line);
}

function parseRow(line: string, width?: number): Row | null {
  const [, , numbered, note] = ROW_AND_NOTE.exec(line) ?? [];
  if (numbered)
    return {
      squares: compact(numbered),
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

/** The board line that comes of it may still be a bad one. */
export function joinRows(written: string, below: TextCursor): string | undefined {
  if (written.length < SHORTEST_ROW && !written.startsWith('[')) return undefined;
  const line = tidy(written);
  if (COLUMN_LETTERS.test(compact(line))) return '';
  if (OPEN_BRACKET.test(line)) return joinBracketed(line, below);
  const first = parseRow(line);
  if (!first) return boardLineOfFen(line);

  const width = first.squares.length;
  const rows = [first];
  let side: string | undefined;
  let last = written;
  while (side === undefined && rows.length <= width + 1 && below.peek() !== null) {
    if (rows.length === width && (side = rows.find(({ noted }) => noted)?.noted)) break;
    const next = tidy(below.peek() ?? '');
    const row = parseRow(next, width);
    if (row && rows.length === 1 && !DISC.test(first.squares) && row.squares.length !== width)
      break;
    if (row) rows.push(row);
    side = row ? row.side : SIDE.exec(next)?.[1];
    if (!row && !side && !isFrame(next)) break;
    last = below.take() ?? '';
  }
  side ??= rows.find(({ noted }) => noted)?.noted;
  const squares = rows.map((row) => row.squares).join(' ');
  // Dashes alone underline a title.
  if (!DISC.test(squares) || (rows.length === 1 && !side)) return undefined;
  return `${squares} ${side ?? ''}${last.includes(';') ? last.slice(last.indexOf(';')) : ''}`;
}
