import type { Rules, Games } from '../core/rules';
import { makeSize, parseSize } from '../core/notation';
import { isGameId, type GameId } from '../core/types';
import type { Tags } from './format';
import { playTokens, startReplay } from './replay';
import { plainText, scanMoves, type Scan } from './scan';
import { parseSetupFields } from './setup';
import { LONGEST_TITLE, tagsOfTitle, withDashedScore } from './title';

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
  | { readonly kind: 'prose'; readonly text: string; readonly size?: string }
  | MovesStatement;

export interface MovesStatement {
  readonly kind: 'moves';
  readonly header?: Header;
  readonly scan: Scan;
  /** The players, if they stand in front of the moves, and a score there. */
  readonly tags?: Tags;
  /** Words behind the moves: a verdict, or the name of the opening. */
  readonly remark?: string;
}

const SQUARE = /(?:^|[^\p{L}]|pa|pass)[a-p]\d\d?(?!\d)/iu;
const SEVERAL_SQUARES = /[a-p]\d\d?(?!\d)[^\p{L}]{0,9}[a-p]\d\d?(?!\d)/iu;
const WORD = /\p{L}{3}|[^\P{L}a-z]{2}|\d{4}|\p{L} \d+-\d+ \p{L}/iu;
const COMMENT = /(?:^|\s)(?:#(?!\d)|\/\/|%)/;
const MOVE_COMMENT = /([a-p]\d\d?)[\s!?]{0,9}\{[^{}]{0,999}\}/gi;
export const VERDICT =
  /\b(?:wins?|won|lost|loses|drawn?|resign(?:s|ed)?|time ?out|result|score)\b/i;
const SIZE = /\b\d\d? ?[x×] ?\d\d?\b/i;
const LABEL = /^[^:=]{1,80}[:=]/;
const HEADER_WORD =
  /[\s,:;]{0,9}(?:(?:size=)?(\d{1,3} ?[x×] ?\d{1,3})|first=(\w{1,9})|([a-z-]{5,20}))(?!\w)/iy;
const SIDE = /^\(?(?:black|white)\)?$/i;
const NAME = /^(?:\(|= ?)?(?:[\p{L}'.-]{3}|[^\P{L}\p{sc=Latin}])/u;
const FIRST_MOVE = /(?<=[\s,;:|)"])(?:1\. ?)?[a-p]\d\d?(?!\d)/gi;
/** Moves as words of their own, unlike the `c3` in a player's name. */
const LOOSE_MOVES = /^\W*(?:\d+\W+)?[a-p]\d\d?\b|\b(?:[a-p]\d\d?\W{0,9}){2,}\b/i;
const SCORED_MOVE = /^\s*[a-z]\w{1,3}\s?:\s?[-+]?\d/i;
const REMARK = /;(?!\s{0,9}(?:\d{1,3}\W{1,9})?(?:[a-p]\d|pa))/i;
const BOARD_START = /(?<=[\s,;"'`])[-.*xobwcm]{16}/i;
/** Results that the scan does not know, at the end of a line: `33 31` and `-2`. */
const BARE_SCORE = /(?<=^|[a-p]\d\d?[\s,;]{1,9})\d\d?(?:[\s,;/]{1,9}| to )\d\d?$/i;
const LOST_MARGIN = /(?<=[a-p]\d[a-p]\d\d?\s{1,9})-\d\d?(?:\.\d{1,3})?$/i;
/** A move in a table or a log, with any count or time: `1,Black,f5`, `1. Black (X) f5 (4-1)`. */
const LOGGED_MOVE =
  /^"?(\d{1,3})\W{1,9}(black|white)(?: \(.\))?\W{1,9}([a-p]\d\d?|pass(?:es)?)(?!\s+(?:1-0|0-1|\*)$)(?:[\s,;"][ -@]{0,30})?$/i;
/** A square that is part of a name, as in "Tiger, b3 variation" and "Aubrey (b3)". */
const NAMED_SQUARE = /\b[a-p]\d(?:\)|[- ](?:variation|line|opening|continuation))/gi;
const APART = /(?:\t| {2})$/;
const BRACKETS = /\([^()]*\)|\{[^{}]*\}/g;
/** Words alone, the last one in small letters. A label would end in a colon. */
const SENTENCE = /^\s*\p{L}[\p{L}\s,']* \p{Ll}+,?\s+$/u;
/** In moves. A sentence may name an opening, but more than that is a game. */
const LONGEST_MENTION = 12;
const GAP = /^[\s,:;]{0,9}/;

/** Whether the text opens with two moves that can be played on the board. */
function goesOn(rules: Rules, board: string, text: string): boolean {
  const setup = parseSetupFields(rules, { board });
  return setup.ok && playTokens(startReplay(rules, setup.value), scanMoves(text)).moves.length > 1;
}

/** A semicolon after a board opens a remark, such as OBF's `; G8:+18;`, or Edax's list of moves. */
function movesAfterBoard(rules: Rules, board: string, text: string): string {
  const [before, first = ''] = text.split(';', 2);
  const after = text.slice(before.length + 1);
  if (after === '' || SCORED_MOVE.test(after)) return before;
  const { tokens, ended, rest } = scanMoves(first);
  // One square with words behind it is a remark; with a letter stuck to it, a list that is cut.
  const hasWords = /\s/.test(first.trim().slice(-rest.length - 1));
  const isList = tokens.length > 1 || (tokens.length === 1 && !ended && !hasWords);
  const start = isList ? 0 : after.search(SEVERAL_SQUARES);
  const [moves] = after.slice(start).split(REMARK, 1);
  return isList || (start > 0 && goesOn(rules, board, moves)) ? `${before} ${moves}` : before;
}

/** The board line of any game at the start of the text, and what follows it. */
function splitBoard(games: Games, written: string): [Header, string] | undefined {
  const text = written.replace(GAP, '');
  for (const rules of Object.values(games)) {
    const board = rules.boardText.find(text);
    if (board)
      return [{ game: rules.id, board }, movesAfterBoard(rules, board, text.slice(board.length))];
  }
  return undefined;
}

function splitHeader(games: Games, text: string): [Header | undefined, string] {
  let header: Header | undefined;
  for (let at = 0; ; at = HEADER_WORD.lastIndex) {
    const board = splitBoard(games, text.slice(at));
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

/** A name is told from a slip by its capital, or by standing apart from the moves. */
function isName(moves: string, rest: string): boolean {
  // A square may have been typed in another alphabet, such as the Cyrillic С3.
  const hasSquare = /[a-p]\d|^\p{LC}\d/iu.test(rest.replace(NAMED_SQUARE, ''));
  if (SEVERAL_SQUARES.test(rest)) return false;
  if (!NAME.test(rest) || !SQUARE.test(moves) || hasSquare || /\w$/.test(moves)) return false;
  return !/^[a-z]/.test(rest) || /(?:\t|\W\W|\d[a-p]\d\d?\W)$/i.test(moves.slice(-9));
}

/** Scans moves that may be followed by a remark, such as "Black wins" or "Tiger". */
function scanToRemark(text: string): Pick<MovesStatement, 'scan' | 'remark'> {
  const margin = LOST_MARGIN.exec(text);
  const scan = scanMoves(text.slice(0, margin?.index).replace(BARE_SCORE, withDashedScore));
  if (margin && scan.rest === '') return { scan: { ...scan, ended: true, result: margin[0] } };
  const { tokens, ended, rest } = scan;
  if (tokens.length === 0 || rest === '') return { scan };
  if (SIDE.test(rest)) return { scan: { ...scan, rest: '' } };
  const isVerdict = (ended || VERDICT.test(rest)) && !SQUARE.test(rest);
  const isRemark = isVerdict || isName(text.slice(0, -rest.length), rest);
  return isRemark ? { scan: { ...scan, ended: true, rest: '' }, remark: rest } : { scan };
}

function mentionedSize(text: string): string | undefined {
  const size = parseSize(SIZE.exec(text)?.[0] ?? '');
  return size ? makeSize(size) : undefined;
}

export function parseMovesStatement(games: Games, text: string): MovesStatement {
  const [header, moves] = splitHeader(games, text);
  return { kind: 'moves', header, ...scanToRemark(moves) };
}

/** Moves behind a label that ends in a colon. They may go on with the game above. */
function parseLabelled(games: Games, text: string): MovesStatement | undefined {
  const label = LABEL.exec(text)?.[0] ?? '';
  if (!WORD.test(label) || SQUARE.test(label)) return undefined;
  const statement = parseMovesStatement(games, text.slice(label.length));
  const { header, scan } = statement;
  const hasMoves = scan.tokens.length > 0 && (scan.rest === '' || scan.tokens.length > 1);
  if (!hasMoves && !header?.board) return undefined;
  const size = header?.size ?? mentionedSize(label);
  return { ...statement, header: size ? { ...header, size } : header, tags: tagsOfTitle(label) };
}

/** A game behind its title, such as the players and the score. */
function parseTitled(text: string, withinGame: boolean): MovesStatement | undefined {
  for (const { index } of text.slice(0, LONGEST_TITLE).matchAll(FIRST_MOVE)) {
    const title = text.slice(0, index);
    if (LOOSE_MOVES.test(title)) break;
    const statement = scanToRemark(text.slice(index));
    const tags = tagsOfTitle(title);
    const { tokens, rest } = statement.scan;
    // A few squares in a sentence are no game.
    const enough =
      tags?.Result && tags.Black ? 1 : tags || !withinGame || APART.test(title) ? 2 : 4;
    const isGame = tokens.length >= (rest === '' ? enough : tags ? 2 : 4);
    if (!isGame || !(tags || WORD.test(title))) continue;
    const size = mentionedSize(title);
    return { kind: 'moves', header: size ? { size } : {}, tags, ...statement };
  }
  return undefined;
}

/** A whole board behind a title, a number, a quote or Edax's `setboard`. */
function parseTitledBoard(games: Games, text: string): MovesStatement | undefined {
  const start = text.slice(0, LONGEST_TITLE).search(BOARD_START);
  if (start < 0 || SEVERAL_SQUARES.test(text.slice(0, start))) return undefined;
  const statement = parseMovesStatement(games, text.slice(start));
  const size = mentionedSize(text.slice(0, start));
  const header = { ...statement.header, ...(size && { size }) };
  return header.game && parseSetupFields(games[header.game], header).ok
    ? { ...statement, header }
    : undefined;
}

/**
 * Whether a line beside another format's games only speaks of a few moves: in brackets, or in a
 * sentence that names no players.
 */
export function isMention(line: string): boolean {
  const start = line.length <= LONGEST_TITLE ? line.search(SQUARE) : -1;
  if (start < 0 || (line.match(/[a-p]\d/gi) ?? []).length > LONGEST_MENTION) return false;
  const words = line.slice(0, start + 1);
  if (!SQUARE.test(line.replace(BRACKETS, ''))) return true;
  return SENTENCE.test(words) && !tagsOfTitle(words)?.Black;
}

/**
 * Tells moves from the words around them. Within a game, a line that names any square counts as
 * moves, so that a damaged line is reported and not skipped.
 */
export function parseStatement(games: Games, written: string, withinGame: boolean): Statement {
  if (written.trim() === '') return { kind: 'blank' };
  const plain = plainText(written).trim();
  const [text] = plain
    .replace(LOGGED_MOVE, '$1. $2 $3')
    .replace(MOVE_COMMENT, '$1 ')
    .split(COMMENT, 1);
  if (!/[\p{L}\d]/u.test(text) && text !== '*') {
    return text === plain || plain.length < 3
      ? { kind: 'blank' }
      : { kind: 'prose', text: '', size: mentionedSize(plain) };
  }
  const statement = parseMovesStatement(games, text);
  if (statement.scan.rest === '' || statement.header?.board) {
    const isYear = statement.scan.tokens.length === 0 && (statement.scan.number ?? 0) > 999;
    return isYear ? { kind: 'prose', text } : statement;
  }
  const prefixed =
    parseLabelled(games, text) ?? parseTitledBoard(games, text) ?? parseTitled(text, withinGame);
  if (prefixed) return prefixed;
  const namesMoves = (withinGame ? SQUARE : SEVERAL_SQUARES).test(text);
  const isWorded = WORD.test(text) || (!withinGame && !SQUARE.test(text));
  return isWorded && !namesMoves ? { kind: 'prose', text, size: mentionedSize(text) } : statement;
}
