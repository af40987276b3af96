import type { Games } from '../../core/rules';
import { reversi } from '../rules/rules';
import type { Reader, RecordEntry, Source, Tags } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import { isOver, playTokens, type Replay } from '../../records/replay';
import { parseSetupFields } from '../../records/setup';
import { LABEL_END, mayHideMove, parseLine, type Line } from '../../records/line';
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

/** Undoes the `&#125;` by which a comment holds what PGN cannot. */
function unescaped(comment: string): string {
  return comment.replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)));
}

/** Plays one line's moves. Words are skipped, unless they could hide a move. */
function play(builder: TreeBuilder, line: Line, text: string): Problem | undefined {
  const { kind, header, title, scan } = line;
  const isStarted = builder.replay.moves.length > 0 || builder.depth > 0;
  const isForeign =
    kind === 'words'
      ? scan.rest !== '' && isStarted && mayHideMove(text, true)
      : header?.board ||
        (header && scan.tokens.length > 0) ||
        (title && isStarted && !LABEL_END.test(title));
  if (kind !== 'moves' && !isForeign) return undefined;
  for (const [at, token] of isForeign ? [] : scan.tokens.entries()) {
    const problem = builder.play(token, scan.sides?.[at]);
    if (problem) return problem;
  }
  const rest = isForeign ? text : scan.rest;
  return rest ? playTokens(builder.replay, { tokens: [], rest }).problem : undefined;
}

/** Brackets may hold a remark as well as moves, so what cannot be played stays as a comment. */
function playVariation(builder: TreeBuilder, line: Line, text: string): void {
  if (builder.isAbandoned) builder.comment(text);
  else if (play(builder, line, text)) builder.abandon(text);
  else builder.comment(line.kind === 'words' ? text : (line.tags?.Opening ?? ''));
}

function faultIn(section: Section, part: Part, problem: Problem): Problem {
  if (section.parts.some(({ kind, text }) => kind === 'moves' && CHESS_MOVE.test(text)))
    return { code: 'otherGame', text: 'chess' };
  const isLast = section.isLast && part === section.parts.at(-1);
  const isCut =
    isLast && problem.code === 'unreadable' && /^(?:[a-z]|\d+)$/i.test(problem.text ?? '');
  return isCut ? { code: 'truncated' } : { ...problem, line: part.line };
}

function partsOf({ parts, tags, line, hasMoves }: Section): readonly Part[] {
  const text = MOVE_TAGS.map((name) => tags.get(name)).find(Boolean) ?? '';
  return !hasMoves && /[a-j]\d/i.test(text) ? [{ kind: 'moves', text, line }, ...parts] : parts;
}

function readGame(games: Games, section: Section): RecordEntry {
  if (section.problem) return fail(section.problem);
  const setup = setupOf(section.tags);
  if (!setup.ok) return fail({ ...setup.error, line: section.line });
  let tags = tagsOf(section);
  const builder = new TreeBuilder(reversi, setup.value);
  /** Whether words or a result in another form stand in for the terminator. */
  let isClosed = false;
  for (const part of partsOf(section)) {
    const { kind, text } = part;
    if (kind === '(') builder.open('before');
    else if (kind === ')') builder.close();
    else if (kind === 'comment') builder.comment(unescaped(text));
    else if (builder.depth > 0) playVariation(builder, parseLine(games, text), text);
    else {
      const line = parseLine(games, text);
      const problem = play(builder, line, text);
      if (problem) return fail(faultIn(section, part, problem));
      isClosed = line.ends || (line.kind === 'words' && builder.replay.moves.length > 0);
      if (line.tags?.Result && !tags.Result) tags = { ...line.tags, ...tags };
    }
  }
  return section.isLast && !section.terminator && !isClosed && looksCut(builder.replay, tags)
    ? fail({ code: 'truncated' })
    : builder.finish(builder.replay, tags);
}

function* readPgn(source: Source): Generator<RecordEntry> {
  /** Tags without moves. They are a game, unless the next tags only repeat them or add to them. */
  let header: Section | undefined;
  for (const section of splitPgn(source)) {
    const known = header?.tags;
    const agrees = ([name, value]: [string, string]): boolean =>
      (known?.get(name) ?? value) === value;
    if (known && !('ok' in section) && [...section.tags].every(agrees)) {
      for (const [name, value] of section.tags) known.set(name, value);
      section.tags = known;
    } else if (header) yield readGame(source.games, header);
    header = undefined;
    if ('ok' in section) yield section;
    else if (section.terminator || section.problem || section.isLast || partsOf(section).length > 0)
      yield readGame(source.games, section);
    else header = section;
  }
}

export const PGN: Reader = { find: ({ text }) => text.search(TAG_START), read: readPgn };
