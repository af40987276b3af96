import { SIDES, type Side } from '../core/types';

/** A square as written, before the size is known (100 × column + row number), or a pass. */
export type Token = number;
export const PASS: Token = -1;

export interface Scan {
  readonly tokens: Token[];
  /** The side named in front of a token, as in `1. Black f5`, at that token's index. */
  readonly sides?: readonly (Side | undefined)[];
  /** The move number that the text starts with, if any. */
  readonly number?: number;
  /** Whether a dash joins two squares, as in `d8-c7`. */
  readonly dashed: boolean;
  /** Whether the moves are followed by a result. */
  readonly ended: boolean;
  readonly result?: string;
  /** The text from the first thing that is not understood; empty if there is none. */
  readonly rest: string;
}

/** More tokens than any game has, so that a scan of any text stays small. */
const MAX_TOKENS = 1000;

/** In UTF-16 without a byte-order mark, a dash or a quote leaves a control character. */
// eslint-disable-next-line no-control-regex
const SPACE_OR_LOST = /[\p{Zs}\x10-\x19\x1c\x1d\ufffd]/gu;
const DASHED = /[a-z]\d\d? ?--? ?[a-z]\d/i;
const PART = new RegExp(
  [
    /([a-z])(\d\d?)(?!\d)/,
    /((?:pass(?:es)?|pa|ps)(?=pa|[a-z]\d|[^a-z]|$)|--(?!>))/,
    /(\(?(?:1\/2-1\/2|½-½|\d{1,3} ?[-:] ?\d{1,3}(?![\d.])|[bw]?\+\d{1,3})\)?|\*)/,
    /\(?(\d{1,6})(?!\d)([.):…]*)/,
    /\b(black|white|mouse|cats?|[bwxo])(?:: ?| (?:- |plays )?)(?=\s{0,9}(?:[a-z]\d|pa(?:ss|\b)))/,
    /[-\s,;:./|>→_'"`“”‘’[\]!?•…●○]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iy',
);

/**
 * Undoes what word processors do to text: typographic dashes and spaces, and invisible characters.
 * A character that was lost in decoding (U+FFFD) is taken for the sign that fits its place.
 */
export function plainText(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[\u2010-\u2015\u2212\x96\x97]/g, '-')
    .replace(/[\xad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\b(1?[246]|8|10) ?\ufffd ?(?=(?:1?[246]|8|10)\b(?!\.))/g, '$1x')
    .replace(/\b(\d+) ?\ufffd ?(?=\d)/g, '$1-')
    .replace(/[xo*cm\ufffd]{16,999}/gi, (board) => board.replaceAll('\ufffd', '-'))
    .replace(SPACE_OR_LOST, ' ');
}

/** Splits plain text into squares and passes, skipping separators and move numbers. */
export function scanMoves(text: string): Scan {
  const tokens: Token[] = [];
  let number: number | undefined;
  let lastNumber = NaN;
  let sides: Side[] | undefined;
  let result: string | undefined;
  let at = 0;
  for (; at < text.length && tokens.length < MAX_TOKENS; at = PART.lastIndex) {
    PART.lastIndex = at;
    const part = PART.exec(text);
    if (!part) break;
    const [, column, row, pass, score, digits, dot, side] = part;
    if (result && (column ?? digits)) break;
    if (column) tokens.push(100 * (parseInt(column, 36) - 10) + Number(row));
    else if (pass) tokens.push(PASS);
    else if (score) result = score;
    else if (side) {
      // With a colon it may be a label that says whose game this is.
      const named = SIDES.find((name) => name.startsWith(side.toLowerCase()));
      if (named && !part[0].includes(':')) (sides ??= [])[tokens.length] = named;
    } else if (digits) {
      // A number without a dot could be a mistyped move, so it must lead the text or count on.
      const counts = tokens.length === 0 || [1, 2].includes(Number(digits) - lastNumber);
      if (!dot && !(counts && PART.lastIndex < text.length)) break;
      lastNumber = Number(digits);
      if (tokens.length === 0 && dot.length < 2) number ??= lastNumber;
    }
  }
  const rest = text.slice(at);
  return { tokens, sides, number, dashed: DASHED.test(text), ended: !!result, result, rest };
}
