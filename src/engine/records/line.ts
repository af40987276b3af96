// The grammar of one line of a move list, as docs/formats.md states it:
//   [title] [start] moves [result] [words]
import type { Games, Rules } from '../core/rules';
import { isGameId, type GameId } from '../core/types';
import type { Tags } from './format';
import { playTokens, startReplay } from './replay';
import { PASS, plainText, scanMoves, tokenize, tokenOf, type Piece, type Scan } from './scan';
import { parseSetupFields } from './setup';
import { LONGEST_TITLE, playersIn, resultIn, trimmed } from './title';

/** What a line says about how its game starts. */
export interface Header {
  readonly game?: GameId;
  readonly size?: string;
  readonly first?: string;
  readonly board?: string;
}

export interface Line {
  readonly kind: 'blank' | 'words' | 'moves';
  readonly header?: Header;
  /** The words in front of the moves, as written. */
  readonly title?: string;
  /** Whatever does not fit the grammar is the scan's `rest`. */
  readonly scan: Scan;
  readonly tags?: Tags;
  /** Whether a result or words close the game. */
  readonly ends?: boolean;
}

const COMMENT = /(?<=\d[\s!?]{0,9})\{[^{}]{0,999}\}|(?<!\S)(?:#(?!\d)|\/\/|%).*/g;
/** Three letters, a year or a letter outside ASCII. Anything less could be a mistyped move. */
const WORD = /[a-z]{3}|\b\d{4}|[^\P{L}a-z](?!\d)/iu;
/** A square, also if it is mistyped as `cc3` or with the Cyrillic С. */
const SQUARE = /(?<!\p{L}{2})[a-p\p{sc=Cyrl}]\d\d?(?!\d)/giu;
export const TWO_SQUARES = /[a-p]\d\d?(?!\d)[^\p{L}]{0,9}[a-p]\d\d?(?!\d)/iu;
/** A square that is part of a name, as in "Tiger, b3 variation" and "Aubrey (b3)". */
const NAMED_SQUARE = /\b[a-p]\d(?:\)|[- ](?:variation|line|opening|continuation))/gi;
const MOVES_IN_TITLE = /\b[a-p]\d\d?\W{0,9}[a-p]\d/i;
/** Move number 1 or a square, unless a sign parts that from the moves: `Side line C3 | f5d6`. */
const FIRST_MOVE =
  /^(?:1(?:[.)]|\W+(?:black|white|mouse))|[a-p]\d\d?(?!"? *([\t|:=,;])[\s"]*(?:1\. ?)?[a-p]\d\d?(?!\d|"? *\1)\W{0,3}[a-p]\d))/i;
export const LABEL_END = /[:=][\s"]*$/;
const TITLE_END = /[\t|:=][\s"]*$/;
const BOARD_START = /^|(?<=[\s,;:="'`])(?=[-.*xobwcm]{4}|(?:[-.*xobwcm] ){4}|(?:bo ?)?\[\d)/gi;
/** The sign between a board and its side to move, where they are two columns of a table. */
const BOARD_COLUMN = /(?<=[-.*xobwcm]{16})"?[,;]"?(black|white|mouse|cats|[xobwcm])"?(?:[,;]|$)/i;

/** Whether words could hide a move, so that they must not be skipped below a game. */
export function mayHideMove(words: string, isDirectlyBelow: boolean): boolean {
  const isWorded = WORD.test(words) || playersIn(words) !== undefined;
  return !isWorded || (isDirectlyBelow && words.search(SQUARE) >= 0);
}

/** A size or a first mover counts anywhere in a title, and a game's name only without other words. */
function headerOf(pieces: readonly Piece[]): Header | undefined {
  let header: Header | undefined;
  const isBare = pieces.every(({ kind }) => kind === 'setup');
  for (const { kind, text } of pieces) {
    if (kind !== 'setup') continue;
    const [name, value = name] = text.toLowerCase().split('=');
    if (isGameId(name)) header = isBare ? { game: name, ...header } : header;
    else header = { [name === 'first' ? name : 'size']: value, ...header };
  }
  return header;
}

/** Undefined if the text is too little to be a title. */
function tagsOfTitle(games: Games, title: string): Tags | undefined {
  const words = trimmed(title);
  if (/^moves$/i.test(words)) return {};
  return (
    playersIn(words) ?? resultIn(games, words) ?? (WORD.test(words) ? { Title: words } : undefined)
  );
}

/** Whether the scan's rest is a name, and not a slip or further moves. */
function isName(text: string, { tokens, rest }: Scan): boolean {
  const before = text.slice(0, -rest.length).slice(-9);
  if (!WORD.test(rest) || TWO_SQUARES.test(rest) || /^\w\w/.test(before.slice(-1) + rest[0]))
    return false;
  const isApart = /[\t|]\s*$| {2}$/.test(before) && !/^\p{Ll}|[\t|]| {2}/u.test(rest);
  const squares = rest.replace(NAMED_SQUARE, '').match(SQUARE) ?? [];
  return isApart || squares.every((square) => tokens.includes(tokenOf(square)));
}

/** Reads `moves [result] [words]`. */
function parseMoves(games: Games, text: string, pieces = tokenize(text)): Line {
  const [first, second] = pieces;
  const isRow = first?.kind === 'number' && second?.kind === 'mover';
  // A table of moves may have further columns of counts or times: `1,Black,f5,0:03`.
  const columns = isRow ? text.slice(pieces[3]?.at ?? text.length) : '';
  const hasColumns = /^(?!1-0$|0-1$|1\/2|\*)[ -@]+$/.test(columns);
  const scan = scanMoves(text, hasColumns ? pieces.slice(0, 3) : pieces);
  const { tokens, result, rest } = scan;
  const scored = result && result !== '*' ? { Result: result } : undefined;
  if (rest === '') return { kind: 'moves', scan, tags: scored, ends: result !== undefined };

  const words = trimmed(rest);
  const closed = { kind: 'moves', scan: { ...scan, rest: '' }, ends: true } as const;
  const verdict = rest.search(SQUARE) < 0 && resultIn(games, words);
  if (verdict) return { ...closed, tags: verdict.Termination ? verdict : (scored ?? verdict) };
  const count = tokens.filter((token) => token !== PASS).length;
  // "c3 was better" is a sentence about a square.
  const isSentence = count === 0 || /^\w\d\d? \p{Ll}{3}/u.test(text);
  const isWorded = WORD.test(text) || text.search(SQUARE) < 0;
  if (isSentence && isWorded && !TWO_SQUARES.test(text)) return { kind: 'words', scan };
  if (count > 0 && /^(?:black|white)$/i.test(words)) return { ...closed, ends: false };
  if (count === 0 || !isName(text, scan)) return { kind: 'moves', scan };
  const players = playersIn(words);
  return { ...closed, tags: players?.Result ? players : { ...scored, Opening: words } };
}

/** Reads `[start] moves [result] [words]`, from one of the pieces on. */
function parseFrom(games: Games, text: string, pieces: readonly Piece[], from: number): Line {
  let at = from;
  while (pieces[at]?.kind === 'setup') at++;
  const line = parseMoves(games, text, pieces.slice(at));
  const header = headerOf(line.kind === 'words' ? pieces : pieces.slice(0, at));
  return header ? { ...line, header } : line;
}

/** Reads a line without a board. A title ends where two moves stand in a row. */
function parseText(games: Games, text: string): Line {
  const pieces = tokenize(text);
  const untitled = parseFrom(games, text, pieces, 0);
  if (untitled.scan.rest === '' && !untitled.tags?.Opening) return untitled;
  for (const [index, { kind, text: written, at }] of pieces.entries()) {
    const title = text.slice(0, at);
    if (at > LONGEST_TITLE || MOVES_IN_TITLE.test(title)) break;
    const isParted = TITLE_END.test(title) && (kind !== 'number' || parseInt(written) === 1);
    if (!isParted && (/[\p{L}\d]$/u.test(title) || !FIRST_MOVE.test(text.slice(at)))) continue;
    const tags = tagsOfTitle(games, title);
    // Words behind a first square are a slip between moves, unless they are clearly a title.
    if (!tags || (untitled.scan.tokens.length > 0 && !isParted && !tags.Black)) continue;
    const line = parseFrom(games, text, pieces, index);
    const isClear =
      !line.scan.rest && !line.tags?.Opening && (tags.Result || LABEL_END.test(title));
    if (line.kind === 'moves' && line.scan.tokens.length >= (isClear ? 1 : 2))
      return { ...line, title, tags: { ...line.tags, ...tags } };
  }
  return untitled;
}

/** What follows a board's semicolon is a remark, such as OBF's `G8:+18;`, unless it is moves. */
function parseAfterBoard(games: Games, rules: Rules, header: Header, text: string): Line {
  const [before] = text.split(';', 1);
  const remark = text.slice(before.length + 1).trim();
  const { title, scan } = parseText(games, remark);
  const setup = parseSetupFields(rules, header);
  const holdsMoves = title
    ? setup.ok && playTokens(startReplay(rules, setup.value), scan).moves.length > 1
    : scan.tokens.length > 1 || (scan.tokens.length === 1 && /^\w+(?:;|$)/.test(remark));
  const moves = holdsMoves
    ? remark.slice(title?.length).replace(/;(?!\W*(?:\d|\w\d|pa)).*/i, '')
    : '';
  return { ...parseMoves(games, `${before} ${moves}`.trim()), kind: 'moves', header };
}

/** Reads a line whose start is a board of any game. */
function parseBoard(games: Games, text: string): Line | undefined {
  for (const { index } of text.slice(0, LONGEST_TITLE).matchAll(BOARD_START)) {
    const title = text.slice(0, index);
    if (TWO_SQUARES.test(title)) break;
    for (const rules of Object.values(games)) {
      const board = rules.boardText.find(text.slice(index));
      if (!board) continue;
      const pieces = tokenize(title);
      const header = { game: rules.id, board, ...headerOf(pieces) };
      const line = parseAfterBoard(games, rules, header, text.slice(index + board.length));
      const isTitled = pieces.some(({ kind }) => kind === 'word');
      return isTitled ? { ...line, tags: { ...line.tags, ...tagsOfTitle(games, title) } } : line;
    }
  }
  return undefined;
}

export function parseLine(games: Games, written: string): Line {
  const plain = plainText(written).trim();
  const text = plain.replace(COMMENT, ' ').replace(BOARD_COLUMN, ' $1;').trim();
  if (/[\p{L}\d½]|^\*$/u.test(text)) return parseBoard(games, text) ?? parseText(games, text);
  // A comment on a line of its own parts two games, as a title does.
  const isComment = text !== plain && plain.length > 2;
  const header = isComment ? headerOf(tokenize(plain)) : undefined;
  return { kind: isComment ? 'words' : 'blank', header, scan: scanMoves(text) };
}
