/** A square as written, before the size is known (100 × column + row number), or a pass. */
export type Token = number;
export const PASS: Token = -1;

export interface Scan {
  readonly tokens: Token[];
  /** The move number that the text starts with, if any. */
  readonly number?: number;
  /** Whether a dash joins two squares, as in `d8-c7`. */
  readonly dashed: boolean;
  /** Whether the moves are followed by a result. */
  readonly ended: boolean;
  /** The text from the first thing that is not understood; empty if there is none. */
  readonly rest: string;
}

/** More tokens than any game has, so that a scan of any text stays small. */
const MAX_TOKENS = 1000;

const DASHED = /[a-z]\d\d? ?--? ?[a-z]\d/i;
const PART = new RegExp(
  [
    /([a-z])(\d\d?)(?!\d)/,
    /(pa(?:ss)?|--(?!>))/,
    /(\(?(?:1\/2-1\/2|½-½|\d{1,3} ?[-:] ?\d{1,3}(?![\d.])|[bw]?\+\d{1,3})\)?|\*)/,
    /\(?(\d{1,6})(?!\d)([.):…]*)/,
    /[-\s,;:./|>→_'"`“”‘’[\]!?•…]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iy',
);

/** Undoes what word processors do to text: typographic dashes and invisible characters. */
export function plainText(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212\x96\x97]/g, '-')
    .replace(/[\xad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** Splits plain text into squares and passes, skipping separators and move numbers. */
export function scanMoves(text: string): Scan {
  const tokens: Token[] = [];
  let number: number | undefined;
  let lastNumber = NaN;
  let ended = false;
  let at = 0;
  for (; at < text.length && tokens.length < MAX_TOKENS; at = PART.lastIndex) {
    PART.lastIndex = at;
    const part = PART.exec(text);
    if (!part) break;
    const [, column, row, pass, result, digits, dot] = part;
    if (ended && (column ?? digits)) break;
    if (column) tokens.push(100 * (parseInt(column, 36) - 10) + Number(row));
    else if (pass) tokens.push(PASS);
    else if (result) ended = true;
    else if (digits) {
      // A number without a dot could be a mistyped move, so it must lead the text or count on.
      const counts = tokens.length === 0 || [1, 2].includes(Number(digits) - lastNumber);
      if (!dot && !(counts && PART.lastIndex < text.length)) break;
      lastNumber = Number(digits);
      if (tokens.length === 0 && dot.length < 2) number ??= lastNumber;
    }
  }
  return { tokens, number, dashed: DASHED.test(text), ended, rest: text.slice(at) };
}
