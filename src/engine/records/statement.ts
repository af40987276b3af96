import { GAMES, isGameId } from '../games';
import { makeSize, parseSize } from '../notation';
import { GAME_IDS, type GameId } from '../types';
import { plainText, scanMoves, type Scan } from './scan';

/** What a move list says in front about how its game starts. */
export interface Header {
  readonly game?: GameId;
  readonly size?: string;
  readonly first?: string;
  readonly board?: string;
}

/** What one line of a text says. */
export type Statement =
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
const GAP = /^[\s,:;]{0,9}/;

/** The board line of any game at the start of the text, and what follows it. */
function splitBoard(written: string): [Header, string] | undefined {
  const text = written.replace(GAP, '');
  for (const game of GAME_IDS) {
    const board = GAMES[game].boardText.find(text);
    if (board) return [{ game, board }, text.slice(board.length).split(';', 1)[0]];
  }
  return undefined;
}

function splitHeader(text: string): [Header | undefined, string] {
  let header: Header | undefined;
  for (let at = 0; ; at = HEADER_WORD.lastIndex) {
    const board = splitBoard(text.slice(at));
    if (board) return [{ ...board[0], ...header }, board[1]];
    HEADER_WORD.lastIndex = at;
    const [, size, first, word = ''] = HEADER_WORD.exec(text) ?? [];
    const name = word.toLowerCase();
    if (size && !header?.size) header = { ...header, size };
    else if (first && !header?.first) header = { ...header, first };
    else if (isGameId(name) && !header?.game) header = { ...header, game: name };
    else return [header, text.slice(at)];
  }
}

/** Scans moves that may be followed by a remark on the result, such as "Black wins". */
function scanToVerdict(text: string): Scan {
  const scan = scanMoves(text);
  const { tokens, ended, rest } = scan;
  const isRemark = tokens.length > 0 && (ended || VERDICT.test(rest)) && !SQUARE.test(rest);
  return isRemark ? { ...scan, ended: true, rest: '' } : scan;
}

function mentionedSize(text: string): string | undefined {
  const size = parseSize(SIZE.exec(text)?.[0] ?? '');
  return size ? makeSize(size) : undefined;
}

export function parseMovesStatement(text: string): Statement & { kind: 'moves' } {
  const [header, moves] = splitHeader(text);
  return { kind: 'moves', header, scan: scanToVerdict(moves) };
}

/**
 * Tells moves from the words around them. Within a game, a line that names any square counts as
 * moves, so that a damaged line is reported and not skipped.
 */
export function parseStatement(written: string, withinGame: boolean): Statement {
  if (written.trim() === '') return { kind: 'blank' };
  const plain = plainText(written).trim();
  const [text] = plain.split(COMMENT, 1);
  if (!/[\p{L}\d\ufffd]/u.test(text) && text !== '*') {
    return text === plain || plain.length < 3
      ? { kind: 'blank' }
      : { kind: 'prose', size: mentionedSize(plain) };
  }
  const line = parseMovesStatement(text);
  if (line.scan.rest === '' || line.header?.board) {
    const isYear = line.scan.tokens.length === 0 && (line.scan.number ?? 0) > 999;
    return isYear ? { kind: 'prose' } : line;
  }

  const label = LABEL.exec(text)?.[0] ?? '';
  if (WORD.test(label) && !SQUARE.test(label)) {
    const { header, scan } = parseMovesStatement(text.slice(label.length));
    const size = header?.size ?? mentionedSize(label);
    const hasMoves = scan.tokens.length > 0 && (scan.rest === '' || scan.tokens.length > 1);
    if (hasMoves || header?.board) {
      return { kind: 'moves', header: size ? { ...header, size } : header, scan };
    }
  }
  const namesMoves = (withinGame ? SQUARE : SEVERAL_SQUARES).test(text);
  const isWorded = WORD.test(text) || (!withinGame && !SQUARE.test(text));
  return isWorded && !namesMoves ? { kind: 'prose', size: mentionedSize(text) } : line;
}
