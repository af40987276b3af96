import { plainText } from '../../records/scan';
import type { TextCursor } from '../../records/text';

const ROW = /^(?:\d\d?)?([-xo*.]{3,12})(?:\d\d?)?$/i;
const ALL_ROWS = /^[-xo*.]{16,100}$/i;
const ROW_AND_SIDE = /^(.{3,60})\s([xo*bw]|black|white)$/i;
const COLUMN_LETTERS = /^abcd[e-j]{0,6}$/i;
const SIDE =
  /^(?:(?:side )?to (?:move|play): ?|turn: ?)?([xo*bw]|black|white)(?: to (?:move|play))?\.?$/i;
const DISC = /[xo]/i;
const SHORTEST_ROW = 3;
const LONGEST_LINE = 120;

function tidy(line: string): string {
  return line.length > LONGEST_LINE ? '?' : plainText(line).split(';', 1)[0].trim();
}

function compact(line: string): string {
  return line.replace(/[\s|]/g, '');
}

function isFrame(line: string): boolean {
  return line === '' || COLUMN_LETTERS.test(compact(line)) || /^\+[-+]*$/.test(line);
}

/** A row's squares, and the side to move if it stands beside them. */
function parseRow(line: string, width?: number): { row: string; side?: string } | null {
  const [, before = '', side] = ROW_AND_SIDE.exec(line) ?? [];
  const shorter = ROW.exec(compact(before))?.[1];
  if (shorter && shorter.length === width) return { row: shorter, side };
  const row = ROW.exec(compact(line))?.[1] ?? ALL_ROWS.exec(line)?.[0];
  return row ? { row } : null;
}

/** The board line that comes of it may still be a bad one. */
export function joinRows(line: string, lines: TextCursor): string | undefined {
  if (line.length < SHORTEST_ROW) return undefined;
  if (COLUMN_LETTERS.test(compact(tidy(line)))) return '';
  const first = parseRow(tidy(line));
  if (!first) return undefined;

  const rows = [first.row];
  let side: string | undefined;
  while (side === undefined && rows.length <= first.row.length + 1 && lines.peek() !== null) {
    const next = tidy(lines.peek() ?? '');
    const row = parseRow(next, first.row.length);
    if (row && rows.length === 1 && !DISC.test(first.row) && row.row.length !== first.row.length)
      break;
    if (row) rows.push(row.row);
    side = row ? row.side : SIDE.exec(next)?.[1];
    if (!row && !side && !isFrame(next)) break;
    lines.take();
  }
  // Dashes alone underline a title.
  return DISC.test(rows.join('')) && (rows.length > 1 || side)
    ? `${rows.join(' ')} ${side ?? ''}`
    : undefined;
}
