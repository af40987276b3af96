import { opponentOf, lastPosition, type Rules, type Games } from '../core/rules';
import { DEFAULT_SIZE, makeSize, sameSize } from '../core/notation';
import { fail, ok, type Result } from '../core/result';
import { mainGame } from '../core/tree';
import type { Game } from '../core/types';
import {
  entryOf,
  type Formats,
  type RecordEntry,
  type Source,
  type Tags,
  type Writer,
} from './format';
import { isMention, parseStatement, VERDICT, type Header, type Statement } from './statement';
import { makeMoves, parseMoves } from './moves';
import type { Problem } from '../core/problem';
import { playTokens, isOver, startReplay, type Replay } from './replay';
import type { Scan } from './scan';
import { makeSetupFields, parseSetupFields } from './setup';
import { resultTags } from './tags';
import { TextCursor } from './text-cursor';
import { countedSides, tagsOfLine, tagsOfTitle } from './title';

/** So many legal moves from the start are no accident. */
const CONVINCING_MOVES = 4;

const CONVINCING_RUN = /(?:[a-p]\d\d?\W{0,9}(?:\d\d?\W{1,9})?){4}/i;
/** On one line, a game ends where move number 1 follows a result. */
export const BETWEEN_GAMES = /(?<=\d-\d{1,3}|1\/2|\*)\s(?=\s{0,9}1\. ?[a-p]\d)/i;

/** A game that later lines may add to. */
interface OpenGame {
  readonly replay: Result<Replay, Problem>;
  readonly lineCount: number;
  /** The line last read, or the one with the problem. */
  readonly line: number;
  readonly tags?: Tags;
}

/** Starts a game. Unless the header names it, it is the game in which the moves get furthest. */
function begin(games: Games, header: Header, scan: Scan): Result<Replay, Problem> {
  const replayAs = (rules: Rules): Result<Replay, Problem> => {
    const named = header.board ? undefined : scan.sides?.[0];
    const first = header.first ?? rules.firstMovers.find((side) => side === named);
    const setup = parseSetupFields(rules, { ...header, first });
    return setup.ok ? ok(playTokens(startReplay(rules, setup.value), scan)) : setup;
  };
  if (header.game) return replayAs(games[header.game]);
  const attempts = [];
  for (const rules of Object.values(games).reverse()) {
    const replay = replayAs(rules);
    // No game gets further than a move for each token.
    if (isSound(replay) && countMoves(replay) === scan.tokens.length) return replay;
    attempts.unshift(replay);
  }
  const merit = (replay: Result<Replay, Problem>): number => {
    if (!replay.ok) return -1;
    const { moves, rules } = replay.value;
    // Where no move is legal, the notation tells which game's rules should say why.
    return moves.length + (rules.placesPieces === scan.dashed ? 0 : 0.5);
  };
  return attempts.reduce((best, next) => (merit(next) >= merit(best) ? next : best));
}

/** What the words or the score that close a game say about it. */
function closingTags(rules: Rules, closing: Statement): Tags | undefined {
  if (closing.kind === 'blank') return undefined;
  const [words = '', score] =
    closing.kind === 'prose' ? [closing.text] : [closing.remark, closing.scan.result];
  if (!VERDICT.test(words)) {
    if (closing.kind !== 'moves') return countedSides(words);
    const titled = tagsOfTitle(words);
    if (score && score !== '*') return { ...titled, Result: score.replace(/[() ]/g, '') };
    const Opening = words.replace(/^\((.*)\)$|^= ?|"$/g, '$1');
    return titled?.Result ? titled : Opening ? { Opening } : undefined;
  }
  const [, name = '', verb] = /(\w{1,9}) (?:has )?(win|won|los[et]|resign)/i.exec(words) ?? [];
  const side = rules.sides.find((known) => known === name.toLowerCase());
  const counts = score ?? /\b\d{1,3}-\d{1,3}\b/.exec(words)?.[0];
  if (!side) return counts ? { Result: counts } : undefined;
  const by = /resign/i.test(words) ? 'resignation' : /\btime/i.test(words) ? 'time' : undefined;
  return resultTags(rules, { winner: /^w/i.test(verb) ? side : opponentOf(rules, side), by });
}

function finish({ replay, line, tags }: OpenGame, closing?: Statement): RecordEntry {
  const closed = closing && replay.ok ? closingTags(replay.value.rules, closing) : undefined;
  const entry = replay.ok ? entryOf(replay.value, closed ? { ...closed, ...tags } : tags) : replay;
  return entry.ok ? entry : fail({ ...entry.error, line });
}

function isSound(replay: Result<Replay, Problem>): boolean {
  return replay.ok && !replay.value.problem;
}

function countMoves(replay: Result<Replay, Problem>): number {
  return replay.ok ? replay.value.moves.length : 0;
}

function extend(current: OpenGame, scan: Scan, line: number): OpenGame {
  if (!current.replay.ok || current.replay.value.problem)
    return { ...current, lineCount: Infinity };
  const replay = ok(playTokens(current.replay.value, scan));
  return { ...current, replay, lineCount: current.lineCount + 1, line };
}

/** Whether a line that does not continue the current game is another game, rather than a mistake in it. */
function isAnotherGame(
  current: OpenGame,
  extended: OpenGame,
  fresh: OpenGame,
  apart: boolean,
): boolean {
  const opening = countMoves(fresh.replay);
  const over = current.replay.ok && isOver(current.replay.value);
  const continuing = countMoves(extended.replay) - countMoves(current.replay);
  if (opening === 0 || (opening <= continuing && !isSound(fresh.replay))) {
    return current.lineCount === 1 && over && countMoves(current.replay) > 0;
  }
  return opening >= CONVINCING_MOVES || over || current.lineCount === 1 || apart;
}

function joinRows(line: string, below: TextCursor, formats: readonly Formats[]): string {
  for (const game of formats) {
    const board = game.joinRows?.(line, below);
    if (board !== undefined) return board;
  }
  return line;
}

function* linesOf(cursor: TextCursor, formats: readonly Formats[]): Generator<string> {
  for (let line; (line = cursor.take()) !== null;) {
    const joined = joinRows(line, cursor, formats);
    if (joined.includes('1.')) yield* joined.split(BETWEEN_GAMES);
    else yield joined;
  }
}

/** Reads move lists and boards: one game a line, or games that run over several lines. */
export function* readMoveLists(
  { games, text, reached }: Pick<Source, 'games' | 'text' | 'reached'>,
  formats: readonly Formats[],
): Generator<RecordEntry> {
  const cursor = new TextCursor(text);
  let current: OpenGame | undefined;
  /** What lines without moves have said about the games below them. */
  let heading: Header = {};
  let headingUsed = false;
  let afterBlank = false;
  /** What such lines have said about the next game alone. */
  let titled: Tags | undefined;
  /** Unless the first game has its players above it, such lines may stand below the games. */
  let hasTitles: boolean | undefined;

  for (const line of linesOf(cursor, formats)) {
    reached(cursor.fraction);
    const played = current ? countMoves(current.replay) : 0;
    const statement = parseStatement(games, line, played > 0);
    if (statement.kind === 'blank') {
      afterBlank = true;
      continue;
    }
    const apart = afterBlank;
    afterBlank = false;
    const { scan, header, tags } =
      statement.kind === 'moves'
        ? statement
        : { header: statement.size ? { size: statement.size } : undefined };
    const hasMoves = scan !== undefined && (scan.tokens.length > 0 || scan.rest !== '');
    // "1. White d6" goes on from "1. Black f5".
    const restarts = scan?.number === 1 && played > (scan.sides ? 1 : 0);
    // A result alone closes the game above.
    const isTitle = !scan && hasTitles !== false && (!hasTitles || titled || !VERDICT.test(line));
    const said = isTitle && tagsOfLine(line);
    if (said) titled = { ...titled, ...said };
    if (current && (!scan || header || restarts)) {
      yield finish(current, scan ? undefined : statement);
      current = undefined;
    }

    const isGame = hasMoves || header?.board !== undefined || (header && scan?.ended);
    if (!scan || !isGame) {
      if (header || !scan) heading = { ...(!headingUsed && heading), ...header };
      if (header || !scan) headingUsed = false;
    } else {
      const extended = current && extend(current, scan, cursor.number);
      if (extended && isSound(extended.replay)) {
        current = extended;
      } else {
        const saysStart = header && Object.keys(header).length > 0;
        const start = saysStart && headingUsed ? header : { ...heading, ...header };
        const fresh = {
          replay: begin(games, start, scan),
          lineCount: 1,
          line: cursor.number,
          tags: titled ? { ...titled, ...tags } : tags,
        };
        hasTitles ??= titled !== undefined;
        titled = undefined;
        const another = !current || !extended || isAnotherGame(current, extended, fresh, apart);
        if (current && another) yield finish(current);
        current = another ? fresh : extended;
        headingUsed = true;
      }
    }
    if (current && scan?.ended) {
      yield finish(current, statement);
      current = undefined;
    }
  }
  if (current) yield finish(current);
}

/** The move lists and boards around another format's games. A mention of a few moves is none. */
export function* readAround(
  { games, text: written }: Pick<Source, 'games' | 'text'>,
  formats: readonly Formats[],
): Generator<RecordEntry> {
  const text = written.replace(/.+/g, (line) => (isMention(line) ? '' : line));
  const holdsGame = CONVINCING_RUN.test(text);
  for (const entry of readMoveLists({ games, text, reached: () => {} }, formats)) {
    if (entry.ok && (entry.value.game.moves.length > 1 || entry.value.game.setup.cells))
      yield entry;
    else if (!entry.ok && holdsGame) yield fail({ ...entry.error, line: undefined });
  }
}

/** The moves, after whatever is not the default. A game without moves needs its name and a `*`. */
export function makeMoveList(rules: Rules, game: Game): string {
  const { setup, moves } = game;
  const words = [];
  const { board } = makeSetupFields(rules, setup);
  if (board) {
    words.push(board);
  } else {
    if (moves.length === 0) words.push(setup.game);
    if (!sameSize(setup.size, DEFAULT_SIZE)) words.push(makeSize(setup.size));
    if (setup.first !== rules.sides[0]) words.push(`first=${setup.first}`);
    if (moves.length === 0) words.push('*');
  }
  if (moves.length > 0) words.push(makeMoves(rules, game));
  return words.join(' ');
}

/** A move list for the line below another game's. It is named if it could pass for more of that. */
export function makeNextMoveList(games: Games, previous: Game | undefined, game: Game): string {
  const rules = games[game.setup.game];
  const list = makeMoveList(rules, game);
  if (!previous || list !== makeMoves(rules, game)) return list;
  const taken = game.moves[0].from === null && previous.moves.includes(game.moves[0]);
  const above = games[previous.setup.game];
  const continues =
    !taken && parseMoves(above, previous.setup, `${makeMoves(above, previous)} ${list}`).ok;
  return continues ? `${game.setup.game} ${list}` : list;
}

/** The writers that every game has: the move list, and the last position as a board line. */
export function plainWriters(rules: Rules): Writer[] {
  return [
    { id: 'moveList', extension: 'txt', make: (tree) => makeMoveList(rules, mainGame(tree)) },
    {
      id: 'boardLine',
      extension: 'txt',
      make: (tree) => rules.boardText.make(lastPosition(rules, mainGame(tree))),
    },
  ];
}
