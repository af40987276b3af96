// The grammar of one line of a move list, as docs/formats.md states it:
//   [title] [start] moves [result] [words]
import type { Games } from '../core/rules';
import { isGameId, type GameId } from '../core/types';
import type { Tags } from './format';
import { plainText, scanMoves, tokenize, type Piece, type Scan } from './scan';
import {
  HALF_SQUARE,
  holdsMove,
  isProse,
  LONGEST_TITLE,
  namesSquare,
  tagsOfWords,
  TWO_SQUARES,
} from './words';

/** What a line says about how its game starts. */
export type Header = Readonly<{ game?: GameId; size?: string; first?: string; board?: string }>;

export interface Line {
  /** A remark has no moves, but it may have a header for the games below it. */
  readonly kind: 'blank' | 'remark' | 'moves';
  readonly header?: Header;
  /** What parts a title from the moves: a colon, a column's sign, players, or only a space. */
  readonly title?: 'label' | 'heading' | 'sentence';
  /** Whatever does not fit the grammar is the scan's `rest`. */
  readonly scan: Scan;
  readonly tags?: Tags;
  /** Whether a result or words close the game. */
  readonly ends?: boolean;
  /** Words that could be a damaged move. */
  readonly leftOut?: string;
}

/** Comments, and the counts or times behind a move in a table of moves: `1,Black,f5,0:03`. */
const SKIPPED =
  /(?<=\d[\s!?]{0,9})\{[^{}]{0,999}\}|(?<!\S)(?:#(?!\d)|\/\/|%).*|(?<=^"?\d{1,3}\W{1,9}(?:black|white)(?: \(.\))?\W{1,9}[a-p]\d\d?)(?!\d| [01]-[01]$| 1\/2| \*)[\t -@]+$/gi;
/** PGN's comment behind numbered moves, where it starts like one more: `1. f5 d6 ; c3 wins`. */
const PGN_COMMENT = /(?<=^\d{1,3}\. ?\w\d[^;]{0,999} ); ?\w\d\d? (?!pa)[a-z]{2}[^;]*$/;
/** The sign between a board and its side to move, where they are two columns of a table. */
const BOARD_COLUMN = /(?<=[-.*xobwcm]{16})"?[,;]"?(black|white|mouse|cats|[xobwcm])"?(?:[,;]|$)/i;
const BOARD_START = /^|(?<=[\s,;:="'`])(?=[-.*xobwcm]{4}|(?:[-.*xobwcm] ){4}|(?:bo ?)?\[\d)/gi;
/** A field behind a board that is moves, unlike the remarks `G8:+18` and `g8 is best`. */
const BOARD_MOVES =
  /(?<=;\s{0,9}(?:moves: ?)?)(?:\d\d?\. ?)?[a-p]\d\d?(?!\d| ?[:=+]| ?-\d| (?!pa\b|pass)\p{L}{2})[^;]*/giu;
/** A square that starts a word, unless it is a title's last: its sign differs, as in `C3 | f5d6`. */
const FIRST_MOVE =
  /^\W[a-p]\d\d?(?!\d|"? *([\t|:=,;])[\s"]*(?:1\. ?)?\w\d\d?(?!\d|"? *\1)\W{0,3}\w\d)/i;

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
  const isMove = ({ at }: Piece): boolean => at > 0 && FIRST_MOVE.test(text.slice(at - 1));
  const isRun = (piece: Piece, index: number): boolean =>
    isMove(piece) && scanMoves(text, pieces.slice(index, index + 4)).tokens.length > 1;
  const first = Math.max(0, pieces.findIndex(pieces.some(isRun) ? isRun : isMove));
  const number = first - (pieces[first - 1]?.kind === 'mover' ? 2 : 1);
  // The 1 of "Game 1: f5d6" belongs to the title, since no 2 follows.
  const countsOn = pieces.slice(first).some(({ text }) => /^2[.):]*$/.test(text));
  return (countsOn ? /^1[.):]*$/ : /^1[.)]+$/).test(pieces[number]?.text) ? number : first;
}

/** Reads `moves [result] [words]`. */
function parseMoves(games: Games, text: string, scan: Scan, header?: Header): Line {
  const { result, rest, tokens } = scan;
  const scored = result && result !== '*' ? { Result: result } : undefined;
  if (rest === '') return { kind: 'moves', header, scan, tags: scored, ends: !!result };
  const said = tagsOfWords(games, rest, 'Opening');
  const isEnding = said && (tokens.length > 0 || !(said.Opening ?? said.Black));
  if (!isEnding || holdsMove(text, scan)) return { kind: 'moves', header, scan };
  const tags = said.Termination ? said : { ...said, ...scored };
  const leftOut = (said.Opening ?? said.Black) && HALF_SQUARE.test(rest) ? rest : undefined;
  return { kind: 'moves', header, scan: { ...scan, rest: '' }, tags, ends: true, leftOut };
}

/** Reads a line without a board. */
function parseText(games: Games, text: string): Line {
  const pieces = tokenize(text);
  const readFrom = (index: number): Line =>
    parseMoves(games, text, scanMoves(text, pieces.slice(index)), headerOf(pieces.slice(0, index)));
  let start = 0;
  while (pieces[start]?.kind === 'setup') start++;
  const untitled = readFrom(start);
  if (untitled.scan.rest === '' && !untitled.tags?.Opening) return untitled;
  const startsWithMove = untitled.scan.tokens.length > 0;

  const index = endOfTitle(text, pieces);
  const words = text.slice(0, pieces[index].at);
  const tags = !TWO_SQUARES.test(words) && tagsOfWords(games, words, 'Title');
  const sign = /[\t|:=,;]?(?=[ "]*$)/.exec(words.slice(-9))?.[0] ?? '';
  // Words behind a first move stand between moves, unless they are clearly a title.
  if (tags && (!startsWithMove || tags.Black || /[\t|:=]/.test(sign))) {
    const line = readFrom(index);
    const title = tags.Black
      ? 'heading'
      : /[:=]/.test(sign)
        ? 'label'
        : sign
          ? 'heading'
          : 'sentence';
    const isClear =
      (tags.Result ||
        title === 'label' ||
        line.scan.number ||
        pieces[index - 1].kind === 'result') &&
      !line.scan.rest &&
      !line.tags?.Opening;
    const leftOut = title === 'sentence' && namesSquare(words) ? words : line.leftOut;
    if (line.scan.tokens.length >= (isClear ? 1 : 2))
      return { ...line, title, leftOut, tags: { ...line.tags, ...tags } };
  }
  // One square in a sentence, as in "c3 was better", is no game.
  return isProse(text) && (!startsWithMove || /^\w\d\d? \p{Ll}{2,}(?![\p{L}\d])/u.test(text))
    ? { kind: 'remark', header: headerOf(pieces), scan: { tokens: [], rest: text } }
    : untitled;
}

/** Reads a line whose start is a board of any game. */
function parseBoard(games: Games, text: string): Line | undefined {
  for (const { index } of text.slice(0, LONGEST_TITLE).matchAll(BOARD_START)) {
    const title = text.slice(0, index);
    if (TWO_SQUARES.test(title)) break;
    for (const { id: game, boardText } of Object.values(games)) {
      const board = boardText.find(text.slice(index));
      if (!board) continue;
      const after = text.slice(index + board.length);
      const moves = [after.split(';', 1), after.match(BOARD_MOVES) ?? []].flat().join(' ').trim();
      const header = { ...headerOf(tokenize(title)), game, board };
      const line = parseMoves(games, moves, scanMoves(moves), header);
      return { ...line, tags: { ...line.tags, ...tagsOfWords(games, title, 'Title') } };
    }
  }
  return undefined;
}

export function parseLine(games: Games, written: string): Line {
  const plain = plainText(written).trim();
  const text = plain
    .replace(PGN_COMMENT, '')
    .replace(SKIPPED, ' ')
    .replace(BOARD_COLUMN, ' $1;')
    .trim();
  if (/[\p{L}\d½]|^\*$/u.test(text)) return parseBoard(games, text) ?? parseText(games, text);
  // A comment on a line of its own parts two games, as a title does.
  const kind = text !== plain && plain.length > 2 ? 'remark' : 'blank';
  return { kind, header: headerOf(tokenize(plain)), scan: { tokens: [], rest: '' } };
}
