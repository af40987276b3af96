// The pieces of written moves, and the grammar's rule for a run of them. line.ts has the rest.
import { GAME_IDS, SIDES, type Side } from '../core/types';
import { tokenizer } from './tokenizer';

/** A square as written, before the size is known (100 × column + row number), or a pass. */
export type Token = number;
export const PASS: Token = -1;

/** Makes a square part of a name, as in "b3 variation". */
export const NAME_SUFFIX = /[- ](?:variation|line|opening|continuation)/.source;

const pieceAt = tokenizer({
  // A date, and a name in a column of its own, start like moves but are none.
  name: RegExp(`\\d{4}[-./]\\d\\d?[-./]\\d\\d?|(?<=[\\t|] ?)[a-p]\\d${NAME_SUFFIX}`),
  square: /[a-z]\d\d?(?!\d)/,
  setup: RegExp(`(?:(?:size=)?\\d+ ?[x×] ?\\d+|first=\\w+|${GAME_IDS.join('|')})(?!\\w)`),
  pass: /(?:pass(?:es)?|pa|ps)(?=pa|[a-z]\d|\P{L}|$)|--(?!>)/u,
  result:
    /\(?(?:1\/2-1\/2|½-½|\d{1,3}(?: ?- ?|:| : )\d{1,3}(?![\d.])|(?:[bw]?\+|(?<= )-(?=[\d.]+$))\d{1,3}(?:\.\d+)?)\)?|\*/,
  number: /\(?\d+[.):…]*/,
  mover:
    /(?:black|white|mouse|cats?|[bwxo])(?: \(.\)| plays)?[-\s,;:"]+(?=[a-z]\d|pa(?:ss|\b))|(?<=\d )(?:black|white)$/,
  separator: /[\s,;:./|>→_'"`“”‘’[\]!?•…●○]+|-/,
  word: /\p{L}[\p{L}\d]{0,99}|[^]/u,
});
/** More than any game has, so that the work on any line stays small. */
const MAX_PIECES = 2000;

export type Piece = ReturnType<typeof pieceAt>;

export interface Scan {
  readonly tokens: Token[];
  /** The side named in front of a token, as in `1. Black f5`, at that token's index. */
  readonly sides?: readonly (Side | undefined)[];
  /** The move number that the text starts with, if any. */
  readonly number?: number;
  readonly result?: string;
  /** The text from the first thing that is not part of the run; empty if there is none. */
  readonly rest: string;
}

/** In UTF-16 without a byte-order mark, a dash or a quote leaves a control character. */
// eslint-disable-next-line no-control-regex
const SPACE_OR_LOST = /[\p{Zs}\x10-\x19\x1c\x1d\ufffd]/gu;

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

/** Splits plain text into its pieces, without the separators. */
export function tokenize(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < text.length;) {
    const piece = pieceAt(text, at);
    if (pieces.length === MAX_PIECES) return [...pieces, { ...piece, kind: 'word' }];
    if (piece.kind !== 'separator') pieces.push(piece);
    at += piece.text.length;
  }
  return pieces;
}

export function tokenOf(square: string): Token {
  return 100 * (parseInt(square[0], 36) - 10) + Number(square.slice(1));
}

/** Reads `{ [number] [mover] move } [result]` from the start of the pieces. */
export function scanMoves(text: string, pieces: readonly Piece[] = tokenize(text)): Scan {
  const tokens: Token[] = [];
  let sides: (Side | undefined)[] | undefined;
  let number: number | undefined;
  let result: string | undefined;
  let counted = NaN;
  /** Where the rest starts, unless a move follows. */
  let stop: number | undefined;
  for (const { kind, text: written, at } of pieces) {
    stop ??= at;
    if (kind === 'result') result = written.replace(/[() ]/g, '');
    else if (result || kind === 'word' || kind === 'name' || kind === 'setup') break;
    else if (kind === 'square') tokens.push(tokenOf(written));
    else if (kind === 'pass') tokens.push(PASS);
    else if (kind === 'mover') {
      // With a colon it may be a label that says whose game this is.
      const [name] = written.toLowerCase().split(/[^a-z:]/);
      (sides ??= [])[tokens.length] = SIDES.find((side) => side.startsWith(name));
    } else {
      const [, digits, dots] = written.split(/(\d+)/);
      // A number without a dot could be a mistyped move, so it must lead the text or count on.
      if (!dots && tokens.length > 0 && ![1, 2].includes(Number(digits) - counted)) break;
      counted = Number(digits);
      if (tokens.length === 0 && dots.length < 2) number ??= counted;
      if (!dots) continue;
    }
    stop = undefined;
  }
  return { tokens, sides, number, result, rest: text.slice(stop ?? text.length) };
}
