// The grammar of one line of a move list, as docs/formats.md states it:
//   [title] [start] moves [result] [words]
import type { Games } from '../core/rules';
import { isGameId, type GameId } from '../core/types';
import type { Tags } from './format';
import { playTokens, startReplay } from './replay';
import { plainText, scanMoves, tokenize, type Piece, type Scan } from './scan';
import { parseSetupFields } from './setup';
import { holdsMove, isProse, LONGEST_TITLE, tagsOfWords, TWO_SQUARES } from './words';

/** What a line says about how its game starts. */
export interface Header {
  readonly game?: GameId;
  readonly size?: string;
  readonly first?: string;
  readonly board?: string;
}

export interface Line {
  /** A remark has no moves, but it may have a header for the games below it. */
  readonly kind: 'blank' | 'remark' | 'moves';
  readonly header?: Header;
  /** How words stand in front of the moves: with a colon, as players or a column, or with no sign. */
  readonly title?: 'label' | 'heading' | 'sentence';
  /** Whatever does not fit the grammar is the scan's `rest`. */
  readonly scan: Scan;
  readonly tags?: Tags;
  /** Whether a result or words close the game. */
  readonly ends?: boolean;
}

const COMMENT = /(?<=\d[\s!?]{0,9})\{[^{}]{0,999}\}|(?<!\S)(?:#(?!\d)|\/\/|%).*/g;
/** A row of a table of moves, with further columns of counts or times: `1,Black,f5,0:03`. */
const TABLE_ROW =
  /^("?\d+\W+(?:black|white)(?: \(.\))?\W+[a-p]\d\d?)(?!\d| [01]-[01]$| 1\/2| \*)[\t -@]+$/i;
/** The sign between a board and its side to move, where they are two columns of a table. */
const BOARD_COLUMN = /(?<=[-.*xobwcm]{16})"?[,;]"?(black|white|mouse|cats|[xobwcm])"?(?:[,;]|$)/i;
const BOARD_START = /^|(?<=[\s,;:="'`])(?=[-.*xobwcm]{4}|(?:[-.*xobwcm] ){4}|(?:bo ?)?\[\d)/gi;
/** A title's last square, and a sign that does not stand between the moves: `C3 | f5d6`. */
const TITLE_SQUARE = /^\w\d\d?"? *([\t|:=,;])[\s"]*(?:1\. ?)?\w\d\d?(?!\d|"? *\1)\W{0,3}\w\d/;
const LABEL_END = /[:=][\s"]*$/;
const COLUMN_END = /[\t|:=][\s"]*$/;

/** A size or a first mover counts anywhere in a title, and a game's name only without other words. */
function headerOf(pieces: readonly Piece[]): Header | undefined {
  let header: Header | undefined;
  for (const { text } of pieces.filter(({ kind }) => kind === 'setup')) {
    const [name, value = name] = text.toLowerCase().split('=');
    if (!isGameId(name)) header = { [name === 'first' ? name : 'size']: value, ...header };
    else if (!pieces.some(({ kind }) => kind === 'word')) header = { game: name, ...header };
  }
  return header;
}

/** The index of the piece behind a title: of the first two moves in a row, or else of the first one. */
function endOfTitle(text: string, pieces: readonly Piece[]): number {
  const isMove = ({ kind, at }: Piece): boolean =>
    kind === 'square' && /^\W[a-p]/i.test(text.slice(at - 1)) && !TITLE_SQUARE.test(text.slice(at));
  const isRun = (piece: Piece, index: number): boolean =>
    isMove(piece) && scanMoves(text, pieces.slice(index, index + 4)).tokens.length > 1;
  const first = pieces.findIndex(pieces.some(isRun) ? isRun : isMove);
  const number = first - (pieces[first - 1]?.kind === 'mover' ? 2 : 1);
  return /^1[.):]*$/.test(pieces[number]?.text ?? '') ? number : Math.max(first, 0);
}

function kindOf(title: string, { Black }: Tags): Line['title'] {
  if (Black) return 'heading';
  return LABEL_END.test(title) ? 'label' : /[\t|,;][\s"]*$/.test(title) ? 'heading' : 'sentence';
}

/** Reads `moves [result] [words]`. */
function parseMoves(games: Games, text: string, scan: Scan): Line {
  const { result, rest, tokens } = scan;
  const scored = result && result !== '*' ? { Result: result } : undefined;
  if (rest === '') return { kind: 'moves', scan, tags: scored, ends: result !== undefined };
  const said = tagsOfWords(games, rest, 'Opening');
  const isEnding = said && (tokens.length > 0 || !(said.Opening ?? said.Black));
  if (!isEnding || holdsMove(text, scan)) return { kind: 'moves', scan };
  const tags = said.Termination ? said : { ...said, ...scored };
  return { kind: 'moves', scan: { ...scan, rest: '' }, tags, ends: true };
}

/** Reads a line without a board. */
function parseText(games: Games, text: string): Line {
  const pieces = tokenize(text);
  const readFrom = (index: number): Line => {
    const line = parseMoves(games, text, scanMoves(text, pieces.slice(index)));
    return index > 0 ? { ...line, header: headerOf(pieces.slice(0, index)) } : line;
  };
  const start = pieces.findIndex(({ kind }) => kind !== 'setup');
  const untitled = readFrom(start < 0 ? pieces.length : start);
  if (untitled.scan.rest === '' && !untitled.tags?.Opening) return untitled;
  const startsWithMove = untitled.scan.tokens.length > 0;

  const index = endOfTitle(text, pieces);
  const title = text.slice(0, pieces[index].at);
  const tags = !TWO_SQUARES.test(title) && tagsOfWords(games, title, 'Title');
  // Words behind a first move stand between moves, unless they are clearly a title.
  if (tags && (!startsWithMove || tags.Black || COLUMN_END.test(title))) {
    const line = readFrom(index);
    const needsOne =
      (tags.Result || LABEL_END.test(title)) && !line.scan.rest && !line.tags?.Opening;
    if (line.scan.tokens.length >= (needsOne ? 1 : 2))
      return { ...line, title: kindOf(title, tags), tags: { ...line.tags, ...tags } };
  }
  // One square in a sentence, as in "c3 was better", is no game.
  return isProse(text) && (!startsWithMove || /^\w\d\d? \p{Ll}{3}/u.test(text))
    ? { kind: 'remark', header: headerOf(pieces), scan: { tokens: [], rest: text } }
    : untitled;
}

/** What follows a board's semicolon is a remark, such as OBF's `G8:+18;`, unless it is moves. */
function parseAfterBoard(games: Games, header: Header & { game: GameId }, text: string): Line {
  const [before] = text.split(';', 1);
  const remark = text.slice(before.length + 1).trim();
  const { title, scan } = parseText(games, remark);
  const setup = parseSetupFields(games[header.game], header);
  const holdsMoves = title
    ? setup.ok && playTokens(startReplay(games[header.game], setup.value), scan).moves.length > 1
    : scan.tokens.length > (/^\w+(?:;|$)/.test(remark) ? 0 : 1);
  const after = holdsMoves ? remark.slice(title ? remark.search(TWO_SQUARES) : 0) : '';
  const moves = `${before} ${after.replace(/;(?!\W*(?:\d|\w\d|pa)).*/i, '')}`.trim();
  return { ...parseMoves(games, moves, scanMoves(moves)), header };
}

/** Reads a line whose start is a board of any game. */
function parseBoard(games: Games, text: string): Line | undefined {
  for (const { index } of text.slice(0, LONGEST_TITLE).matchAll(BOARD_START)) {
    const title = text.slice(0, index);
    if (TWO_SQUARES.test(title)) break;
    for (const { id: game, boardText } of Object.values(games)) {
      const board = boardText.find(text.slice(index));
      if (!board) continue;
      const header = { ...headerOf(tokenize(title)), game, board };
      const line = parseAfterBoard(games, header, text.slice(index + board.length));
      return { ...line, tags: { ...line.tags, ...tagsOfWords(games, title, 'Title') } };
    }
  }
  return undefined;
}

export function parseLine(games: Games, written: string): Line {
  const plain = plainText(written).trim();
  const text = plain
    .replace(COMMENT, ' ')
    .replace(BOARD_COLUMN, ' $1;')
    .trim()
    .replace(TABLE_ROW, '$1');
  if (/[\p{L}\d½]|^\*$/u.test(text)) return parseBoard(games, text) ?? parseText(games, text);
  // A comment on a line of its own parts two games, as a title does.
  const kind = text !== plain && plain.length > 2 ? 'remark' : 'blank';
  return { kind, header: headerOf(tokenize(plain)), scan: { tokens: [], rest: '' } };
}
