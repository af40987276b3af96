import { isGameId } from '../games';
import { makeSize, parseSize } from '../notation';
import { parseBoardLine } from '../reversi/board-line';
import type { GameId } from '../types';
import { plainText, scanMoves, type Scan } from './scan';

/** What a move list says in front about how its game starts. */
export interface Header {
  readonly game?: GameId;
  readonly size?: string;
  readonly first?: string;
  readonly board?: string;
}

export type Line =
  | { readonly kind: 'blank' }
  /** A title or a remark. It may mention the board's size. */
  | { readonly kind: 'prose'; readonly size?: string }
  | { readonly kind: 'moves'; readonly header?: Header; readonly scan: Scan };

const SQUARE = /(?:^|[^\p{L}]|pa|pass)[a-p]\d\d?(?!\d)/iu;
const SEVERAL_SQUARES = /[a-p]\d\d?(?!\d)[^\p{L}]{0,9}[a-p]\d\d?(?!\d)/iu;
const WORD = /\p{L}{3}|[^\P{L}a-z]{2}|\d{4}/iu;
const COMMENT = /(?:^|\s)(?:#(?!\d)|\/\/|%)/;
const VERDICT = /\b(?:wins?|won|lost|loses|drawn?|resign(?:s|ed)?|result|score)\b/i;
const SIZE = /\b\d\d? ?[x×] ?\d\d?\b/i;
const LABEL = /^[^:=]{1,80}[:=]/;
const HEADER_WORD =
  /[\s,:;]{0,9}(?:(?:size=)?(\d{1,3} ?[x×] ?\d{1,3})|first=(\w{1,9})|([a-z-]{5,20}))(?!\w)/iy;
const BOARD =
  /[\s,:;]{0,9}((?:[-xo*.] {0,3}){12,400}[-xo*.](?:\s{1,9}(?:black|white|[bw]))?)(?!\w)/iy;

/** Shaped like a board line, whatever its squares hold. */
const ANY_BOARD = /^[^\s:=]{14,110} [xo](?=;|$)/i;

function splitHeader(text: string): [Header | undefined, string] {
  let header: Header | undefined;
  let at = 0;
  for (; ; at = HEADER_WORD.lastIndex) {
    HEADER_WORD.lastIndex = at;
    const [, size, first, word = ''] = HEADER_WORD.exec(text) ?? [];
    const name = word.toLowerCase();
    if (size && !header?.size) header = { ...header, size };
    else if (first && !header?.first) header = { ...header, first };
    else if (isGameId(name) && !header?.game) header = { ...header, game: name };
    else break;
  }
  BOARD.lastIndex = at;
  const board = BOARD.exec(text)?.[1];
  if (!board || !/[xo]/i.test(board)) {
    const damaged = ANY_BOARD.exec(text)?.[0];
    return damaged ? [{ board: damaged }, ''] : [header, text.slice(at)];
  }
  // The `*` that closes a game without moves looks like one more square.
  const closed = !parseBoardLine(board).ok && / \*$/.test(board);
  const [rest] = text.slice(BOARD.lastIndex).split(';', 1);
  return [{ ...header, board: closed ? board.slice(0, -2) : board }, closed ? `*${rest}` : rest];
}

/** Scans moves that may be followed by a remark on the result, such as "Black wins". */
function scanToVerdict(text: string): Scan {
  const scan = scanMoves(text);
  const { steps, ended, rest } = scan;
  const isRemark = steps.length > 0 && (ended || VERDICT.test(rest)) && !SQUARE.test(rest);
  return isRemark ? { ...scan, ended: true, rest: '' } : scan;
}

function mentionedSize(text: string): string | undefined {
  const size = parseSize(SIZE.exec(text)?.[0] ?? '');
  return size ? makeSize(size) : undefined;
}

export function parseMovesLine(text: string): Line & { kind: 'moves' } {
  const [header, moves] = splitHeader(text);
  return { kind: 'moves', header, scan: scanToVerdict(moves) };
}

/**
 * Tells moves from the words around them. Within a game, a line that names any square counts as
 * moves, so that a damaged line is reported and not skipped.
 */
export function parseLine(written: string, withinGame: boolean): Line {
  if (written.trim() === '') return { kind: 'blank' };
  const plain = plainText(written).trim();
  const [text] = plain.split(COMMENT, 1);
  if (!/[\p{L}\d\ufffd]/u.test(text) && text !== '*') {
    return text === plain || plain.length < 3
      ? { kind: 'blank' }
      : { kind: 'prose', size: mentionedSize(plain) };
  }
  const line = parseMovesLine(text);
  if (line.scan.rest === '' || line.header?.board) {
    const isYear = line.scan.steps.length === 0 && (line.scan.number ?? 0) > 999;
    return isYear ? { kind: 'prose' } : line;
  }

  const label = LABEL.exec(text)?.[0] ?? '';
  if (WORD.test(label) && !SQUARE.test(label)) {
    const { header, scan } = parseMovesLine(text.slice(label.length));
    const size = header?.size ?? mentionedSize(label);
    const hasMoves = scan.steps.length > 0 && (scan.rest === '' || scan.steps.length > 1);
    if (hasMoves || header?.board) {
      return { kind: 'moves', header: size ? { ...header, size } : header, scan };
    }
  }
  const namesMoves = (withinGame ? SQUARE : SEVERAL_SQUARES).test(text);
  const isWorded = WORD.test(text) || (!withinGame && !SQUARE.test(text));
  return isWorded && !namesMoves ? { kind: 'prose', size: mentionedSize(text) } : line;
}
