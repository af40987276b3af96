import type { Games } from '../../core/rules';
import { reversi } from '../rules/rules';
import type { Reader, RecordEntry, Source, Tags } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import { isOver, type Replay } from '../../records/replay';
import { parseSetupFields } from '../../records/setup';
import { parseLine, type Line } from '../../records/line';
import { HALF_SQUARE, mayHideMove } from '../../records/words';
import { recordedResult } from '../../records/tags';
import { TreeBuilder } from '../../records/tree-builder';
import { fail, type Result } from '../../core/result';
import type { Setup } from '../../core/types';
import { parseBoardLine } from '../rules/board-line';
import { boardLineOfFen } from './diagram';
import { splitPgn, TAG_START, type Part, type Section } from './pgn-sections';

/** The standard's seven tags in its order, each with its value for "unknown". */
export const ROSTER: Tags = {
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: '*',
};
/** Tags in which some programs put the moves. */
export const MOVE_TAGS: readonly string[] = ['Moves', 'Transcript'];
/** Tags that say how the game starts. They go into its setup and are written from it. */
const SETUP_TAGS = ['size', 'first', 'fen', 'setup', 'variant', 'game'];
const BOARD_TAGS = ['board', 'position', 'setup'];
/** XOT is the usual game, after eight moves drawn by lot. */
const VARIANTS = /^(?:othello|reversi|standard|normal|xot\b.*|from position|[-?])?$/i;
/** A comment holds what PGN cannot by number, as in `&#125;`. */
const ESCAPE = /&#(\d{1,5});/g;
const CHESS_MOVE = /\b[NKQR]x?[a-h][1-8]\b|\bO-O\b/;

export function isSetupTag(name: string): boolean {
  return SETUP_TAGS.includes(name.toLowerCase());
}

function setupOf(tags: ReadonlyMap<string, string>): Result<Setup, Problem> {
  const fields = new Map([...tags].map(([name, value]) => [name.toLowerCase(), value]));
  const [variant = '', size, first, fen] = ['variant', 'size', 'first', 'fen'].map((name) =>
    fields.get(name),
  );
  if (!VARIANTS.test(variant.trim())) return fail({ code: 'otherGame', text: excerpt(variant) });
  // Under another name than FEN, only a real board counts: `Board` is also a table's number.
  const other = BOARD_TAGS.map((name) => fields.get(name) ?? '').find(
    (text) => parseBoardLine(text).ok,
  );
  const board = fen ? (boardLineOfFen(fen) ?? fen) : other;
  return parseSetupFields(reversi, { size: size?.replace(/^\d+$/, '$&x$&'), first, board });
}

function tagsOf({ tags, terminator = '*' }: Section): Tags {
  const names = [...Object.keys(ROSTER), 'Termination'];
  const kept: Record<string, string> = {};
  for (const [written, value] of tags) {
    const name = names.find((known) => known.toLowerCase() === written.toLowerCase()) ?? written;
    if (!isSetupTag(name) && value !== '?' && value !== ROSTER[name]) kept[name] = value;
  }
  if (terminator !== '*') kept.Result ||= terminator;
  return kept;
}

/** Without a closing result, only a missing or unreached ending shows that a file was cut. */
function looksCut(replay: Replay, tags: Tags): boolean {
  const { score, by } = recordedResult(reversi, tags) ?? {};
  return (replay.moves.length === 0 || (score !== undefined && !by)) && !isOver(replay);
}

/** Plays one line's moves. Words are kept as a comment, unless they could hide a move. */
function play(builder: TreeBuilder, line: Line, text: string): Problem | undefined {
  const { kind, header, title, scan, tags } = line;
  const unreadable = (words: string): Problem => ({
    code: 'unreadable',
    move: builder.replay.moves.length + 1,
    text: excerpt(words),
  });
  const isStarted = builder.replay.moves.length > 0 || builder.depth > 0;
  if (kind === 'remark') {
    if (isStarted && mayHideMove(scan.rest, true)) return unreadable(text);
    return void builder.comment(builder.depth > 0 ? text : '');
  }
  if (header?.board || (header && scan.tokens.length) || (isStarted && title && title !== 'label'))
    return unreadable(text);
  for (const [at, token] of scan.tokens.entries()) {
    const problem = builder.play(token, scan.sides?.[at]);
    if (problem) return problem;
  }
  const words = tags?.Opening ?? '';
  return scan.rest || HALF_SQUARE.test(words)
    ? unreadable(scan.rest || words)
    : void builder.comment(words);
}

function faultIn({ parts, isLast }: Section, part: Part, problem: Problem): Problem {
  if (parts.some(({ kind, text }) => kind === 'moves' && CHESS_MOVE.test(text)))
    return { code: 'otherGame', text: 'chess' };
  const isStub = part.kind === 'broken' || /^(?:[a-z]|\d+)$/i.test(problem.text ?? '');
  const isCut = isLast && part === parts.at(-1) && problem.code === 'unreadable' && isStub;
  return isCut ? { code: 'truncated' } : { ...problem, line: part.line };
}

function readGame(games: Games, section: Section): RecordEntry {
  const setup = setupOf(section.tags);
  if (!setup.ok) return fail({ ...setup.error, line: section.line });
  let tags = tagsOf(section);
  const builder = new TreeBuilder(reversi, setup.value);
  const tagged = MOVE_TAGS.map((name) => section.tags.get(name)).find(
    (text) => text && /[a-j]\d/i.test(text),
  );
  if (tagged && !section.hasMoves)
    section.parts.unshift({ kind: 'moves', text: tagged, line: section.line });
  /** Whether words or a result in another form stand in for the terminator. */
  let isClosed = false;
  for (const part of section.parts) {
    const { kind, text } = part;
    if (kind === 'broken')
      return fail(faultIn(section, part, { code: 'unreadable', text: excerpt(text) }));
    if (kind === '(') builder.open('before');
    else if (kind === ')') builder.close();
    else if (kind === 'comment')
      builder.comment(text.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number(code))));
    else if (builder.depth > 0) {
      // Brackets may hold a remark as well as moves, so what cannot be played stays as a comment.
      if (builder.isAbandoned || play(builder, parseLine(games, text), text)) builder.abandon(text);
    } else {
      const line = parseLine(games, text);
      const problem = play(builder, line, text);
      if (problem) return fail(faultIn(section, part, problem));
      isClosed = line.ends || (line.kind === 'remark' && builder.replay.moves.length > 0);
      if (line.tags?.Result && !tags.Result) tags = { ...line.tags, ...tags };
    }
  }
  const isUnclosed = builder.depth > 0;
  if (
    section.isLast &&
    (isUnclosed || (!section.terminator && !isClosed && looksCut(builder.replay, tags)))
  )
    return fail({ code: 'truncated' });
  if (isUnclosed)
    return fail({
      code: 'unreadable',
      text: '(',
      line: section.parts.findLast(({ kind }) => kind === '(')?.line,
    });
  return builder.finish(builder.replay, tags);
}

function* readPgn(source: Source): Generator<RecordEntry> {
  for (const section of splitPgn(source))
    yield 'ok' in section ? section : readGame(source.games, section);
}

export const PGN: Reader = { find: ({ text }) => text.search(TAG_START), read: readPgn };
