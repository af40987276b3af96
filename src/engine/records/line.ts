// The grammar of one line of a move list, as docs/formats.md states it:
//   [title] [start] moves [result] [words]
import type { Games, Rules } from '../core/rules';
import { isGameId, type GameId } from '../core/types';
import type { Tags } from './format';
import { playTokens, startReplay } from './replay';
import { PASS, plainText, scanMoves, tokenize, tokenOf, type Lexeme, type Scan } from './scan';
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
const WORD = /[a-z]{3}|\d{4}|[^\P{L}a-z](?!\d)/iu;
/** A square, also if it is mistyped as `cc3` or with the Cyrillic С. */
const SQUARE = /(?<!\p{L}{2})[a-p\p{sc=Cyrl}]\d\d?(?!\d)/giu;
export const TWO_SQUARES = /[a-p]\d\d?(?!\d)[^\p{L}]{0,9}[a-p]\d\d?(?!\d)/iu;
/** A square that is part of a name, as in "Tiger, b3 variation" and "Aubrey (b3)". */
const NAMED_SQUARE = /\b[a-p]\d(?:\)|[- ](?:variation|line|opening|continuation))/gi;
/** A square that ends a title, since a sign parts it from the moves: `Side line C3 | f5d6`. */
const PARTED_SQUARE = /^\w{2,3}"? *([\t|:=,;])[\s"]*(?:1\. ?)?[a-p]\d\d?(?!\d|"? *\1)\W{0,3}[a-p]\d/i;
export const LABEL_END = /[:=][\s"]*$/;
export const TITLE_END = /[\t|:=][\s"]*$/;
const BOARD_START = /^|(?<=[\s,;:="'`])(?=[-.*xobwcm]{4}|(?:[-.*xobwcm] ){4}|(?:bo ?)?\[\d)/gi;
/** The sign between a board and its side to move, where they are two columns of a table. */
const BOARD_COLUMN = /(?<=[-.*xobwcm]{16})"?[,;]"?(black|white|mouse|cats|[xobwcm])"?(?:[,;]|$)/i;

/** Whether words could hide a move, so that they must not be skipped below a game. */
export function mayHideMove(words: string, isDirectlyBelow: boolean): boolean {
  const isWorded = WORD.test(words) || playersIn(words) !== undefined;
  return !isWorded || (isDirectlyBelow && words.search(SQUARE) >= 0);
}

/** A size or a first mover counts anywhere in a title, and a game's name only without other words. */
function headerOf(lexemes: readonly Lexeme[]): Header | undefined {
  let header: Header | undefined;
  const isBare = lexemes.every(({ kind }) => kind === 'setup');
  for (const { kind, text } of lexemes) {
    if (kind !== 'setup') continue;
    const [name, value = name] = text.toLowerCase().split('=');
    if (isGameId(name)) header = isBare ? { game: name, ...header } : header;
    else header = { [name === 'first' ? name : 'size']: value, ...header };
  }
  return header;
}

function tagsOfTitle(games: Games, title: string): Tags | undefined {
  const words = trimmed(title);
  const isTitle = WORD.test(words) && !/^moves$/i.test(words);
  return playersIn(words) ?? resultIn(games, words) ?? (isTitle ? { Title: words } : undefined);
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
function parseMoves(games: Games, text: string, lexemes = tokenize(text)): Line {
  const [first, second] = lexemes;
  const isRow = first?.kind === 'number' && second?.kind === 'mover';
  // A table of moves may have further columns of counts or times: `1,Black,f5,0:03`.
  const columns = isRow ? text.slice(lexemes[3]?.at ?? text.length) : '';
  const hasColumns = /^(?!1-0$|0-1$|1\/2|\*)[ -@]+$/.test(columns);
  const scan = scanMoves(text, hasColumns ? lexemes.slice(0, 3) : lexemes);
  const { tokens, result, rest } = scan;
  const scored = result && result !== '*' ? { Result: result } : undefined;
  if (rest === '') return { kind: 'moves', scan, tags: scored, ends: result !== undefined };

  const words = trimmed(rest);
  const closed = { kind: 'moves', scan: { ...scan, rest: '' }, ends: true } as const;
  const verdict = rest.search(SQUARE) < 0 && resultIn(games, words);
  if (verdict) return { ...closed, tags: verdict.Termination ? verdict : (scored ?? verdict) };
  const count = tokens.filter((token) => token !== PASS).length;
  // "c3 was better" is a sentence about a square.
  const isSentence = count === 0 || /^\w\d\d? \p{Ll}{2}/u.test(text);
  if (isSentence && !TWO_SQUARES.test(text)) return { kind: 'words', scan };
  if (count > 0 && /^(?:black|white)$/i.test(words)) return { ...closed, ends: false };
  if (count === 0 || !isName(text, scan)) return { kind: 'moves', scan };
  const players = playersIn(words);
  return { ...closed, tags: players?.Result ? players : { ...scored, Opening: words } };
}

/** Reads `[start] moves [result] [words]`, from one of the lexemes on. */
function parseFrom(games: Games, text: string, lexemes: readonly Lexeme[], from: number): Line {
  let at = from;
  while (lexemes[at]?.kind === 'setup') at++;
  const line = parseMoves(games, text, at > 0 ? lexemes.slice(at) : [...lexemes]);
  const header = headerOf(lexemes.slice(0, line.kind === 'words' ? undefined : at));
  return header ? { ...line, header } : line;
}

/** The moves start at the first two in a row. Behind a label or a score, one is enough. */
function parseTitled(games: Games, text: string, lexemes: readonly Lexeme[]): Line | undefined {
  for (const [index, { kind, text: written, at }] of lexemes.entries()) {
    const title = text.slice(0, at);
    if (at > LONGEST_TITLE || /\b[a-p]\d\d?\W{0,9}[a-p]\d/i.test(title)) break;
    const isParted = TITLE_END.test(title);
    const opens = /^(?:[a-p]\d|1\.$)/i.test(written) || kind === 'setup' || kind === 'mover';
    if (!opens || /[\p{L}\d]$/u.test(title) || (kind === 'mover' && !isParted)) continue;
    if (!isParted && PARTED_SQUARE.test(text.slice(at))) continue;
    const tags = tagsOfTitle(games, title);
    if (!tags && !WORD.test(title)) continue;
    if (/^\W*(?:\d+\W+)?[a-p]\d\d?\b/i.test(title) && !isParted && !tags?.Black) continue;
    const line = parseFrom(games, text, lexemes, index);
    const isEnough =
      !line.scan.rest && !line.tags?.Opening && (tags?.Result || LABEL_END.test(title));
    if (line.kind === 'moves' && line.scan.tokens.length >= (isEnough ? 1 : 2))
      return { ...line, title, tags: { ...line.tags, ...tags } };
  }
  return undefined;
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
      const lexemes = tokenize(title);
      const header = { game: rules.id, board, ...headerOf(lexemes) };
      const line = parseAfterBoard(games, rules, header, text.slice(index + board.length));
      const isTitled = lexemes.some(({ kind }) => kind === 'word');
      return isTitled ? { ...line, tags: { ...line.tags, ...tagsOfTitle(games, title) } } : line;
    }
  }
  return undefined;
}

function parseText(games: Games, text: string): Line {
  // Behind a bar or a tab, "b3 variation" is a name, although it starts with a square.
  const lexemes = tokenize(text).map((lexeme): Lexeme => {
    const isNamed =
      /[\t|] ?$/.test(text.substring(lexeme.at - 2, lexeme.at)) &&
      text.slice(lexeme.at, lexeme.at + 20).search(NAMED_SQUARE) === 0;
    return isNamed ? { ...lexeme, kind: 'word' } : lexeme;
  });
  const line = parseFrom(games, text, lexemes, 0);
  const isWhole = line.scan.rest === '' && (line.scan.tokens.length > 1 || !line.tags?.Opening);
  return isWhole ? line : (parseTitled(games, text, lexemes) ?? line);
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
