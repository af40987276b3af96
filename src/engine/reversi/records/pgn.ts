import type { Games } from '../../core/rules';
import { reversi } from '../rules/rules';
import type { Reader, RecordEntry, Source, Tags } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import { isOver, playTokens, type Replay } from '../../records/replay';
import { parseSetupFields } from '../../records/setup';
import { isMention, parseStatement, type Statement } from '../../records/statement';
import { recordedResult } from '../../records/tags';
import { TreeBuilder } from '../../records/tree-builder';
import { fail, type Result } from '../../core/result';
import type { Setup } from '../../core/types';
import { parseBoardLine } from '../rules/board-line';
import { boardLineOfFen } from './diagram';
import { PGN_TAG, splitPgn, type Part, type Section } from './pgn-sections';

export const ROSTER: readonly string[] = ['Event', 'Date', 'Black', 'White', 'Result'];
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

function tagsOf({ tags }: Section): Tags {
  const spelling = (name: string): string =>
    [...ROSTER, 'Termination'].find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  const kept = [...tags].filter(
    ([name, value]) => !isSetupTag(name) && !['?', '*'].includes(value),
  );
  return Object.fromEntries(kept.map(([name, value]) => [spelling(name), value]));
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

function play(builder: TreeBuilder, statement: Statement, text: string): Problem | undefined {
  if (statement.kind !== 'moves') return undefined;
  const { header, scan } = statement;
  const isForeign = header?.board !== undefined || (header && scan.tokens.length > 0);
  for (const [at, token] of isForeign ? [] : scan.tokens.entries()) {
    const problem = builder.play(token, scan.sides?.[at]);
    if (problem) return problem;
  }
  const rest = isForeign ? text : scan.rest;
  return rest ? playTokens(builder.replay, { tokens: [], rest }).problem : undefined;
}

/** Brackets may hold a remark as well as moves, so what cannot be played stays as a comment. */
function playVariation(games: Games, builder: TreeBuilder, text: string): void {
  const statement = parseStatement(games, text, true);
  if (builder.isAbandoned || statement.kind === 'prose') builder.comment(text);
  else if (play(builder, statement, text)) builder.abandon(text);
  else if (statement.kind === 'moves') builder.comment(statement.remark ?? '');
}

function faultIn(section: Section, part: Part, problem: Problem): Problem {
  if (section.parts.some(({ kind, text }) => kind === 'moves' && CHESS_MOVE.test(text)))
    return { code: 'otherGame', text: 'chess' };
  const isLast = section.isLast && part === section.parts.at(-1);
  const isCut =
    isLast && problem.code === 'unreadable' && /^(?:[a-z]|\d+)$/i.test(problem.text ?? '');
  return isCut ? { code: 'truncated' } : { ...problem, line: part.line };
}

/** Some programs put the moves in a tag. */
function partsOf({ parts, tags, line }: Section): readonly Part[] {
  const text = tags.get('Moves') ?? tags.get('Transcript') ?? '';
  const hasMoves = (written: string): boolean => /[a-j]\d/i.test(written);
  const isTagged =
    hasMoves(text) && !parts.some((part) => part.kind === 'moves' && hasMoves(part.text));
  return isTagged ? [{ kind: 'moves', text, line }, ...parts] : parts;
}

function readGame(games: Games, section: Section): RecordEntry {
  if (section.problem) return fail(section.problem);
  const setup = setupOf(section.tags);
  if (!setup.ok) return fail({ ...setup.error, line: section.line });
  let tags = tagsOf(section);
  const builder = new TreeBuilder(reversi, setup.value);
  let ended = false;
  for (const part of partsOf(section)) {
    if (part.kind === '(') builder.open('before');
    else if (part.kind === ')') builder.close();
    else if (part.kind === 'comment') builder.comment(unescaped(part.text));
    else if (builder.depth > 0) playVariation(games, builder, part.text);
    else {
      const statement = parseStatement(games, part.text, true);
      const problem = play(builder, statement, part.text);
      if (problem) return fail(faultIn(section, part, problem));
      if (statement.kind === 'prose' && builder.replay.moves.length > 0) ended = true;
      if (statement.kind !== 'moves') continue;
      const { tokens, result = '*' } = statement.scan;
      ended = statement.scan.ended || (ended && tokens.length === 0);
      if (result !== '*' && !tags.Result) tags = { ...tags, Result: result };
    }
  }
  return section.isLast && !ended && looksCut(builder.replay, tags)
    ? fail({ code: 'truncated' })
    : builder.finish(builder.replay, tags);
}

function isTitle(games: Games, { tags, parts, problem }: Section): boolean {
  if (tags.size > 0 || problem) return false;
  let depth = 0;
  return parts.every(({ kind, text }) => {
    depth += kind === '(' ? 1 : kind === ')' ? -1 : 0;
    const statement =
      kind === 'moves' && depth === 0 ? parseStatement(games, text, false) : undefined;
    return statement?.kind !== 'moves' || statement.scan.tokens.length === 0 || isMention(text);
  });
}

/** Whether the tags below a header without moves only repeat it, or add to it. */
function repeats({ tags }: Section, header: Section): boolean {
  return [...tags].every(([name, value]) => (header.tags.get(name) ?? value) === value);
}

function withTags(header: Section, { tags }: Section): Map<string, string> {
  for (const [name, value] of tags) header.tags.set(name, value);
  return header.tags;
}

function* readPgn(source: Source): Generator<RecordEntry> {
  let header: Section | undefined;
  for (let section of splitPgn(source)) {
    if ('ok' in section) {
      yield section;
      continue;
    }
    if (isTitle(source.games, section)) continue;
    if (header && repeats(section, header))
      section = { ...section, tags: withTags(header, section) };
    else if (header) yield readGame(source.games, header);
    const isBare = section.parts.length === 0 && !section.problem && !section.isLast;
    header = isBare && partsOf(section).length === 0 ? section : undefined;
    if (!header) yield readGame(source.games, section);
  }
  if (header) yield readGame(source.games, header);
}

export const PGN: Reader = { find: ({ text }) => text.search(PGN_TAG), read: readPgn };
