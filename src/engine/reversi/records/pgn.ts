import { reversi } from '../rules/rules';
import type { Reader, RecordEntry, Source, Tags } from '../../records/format';
import { excerpt, type Problem } from '../../core/problem';
import { isOver } from '../../records/replay';
import { parseSetupFields } from '../../records/setup';
import { plainText, scanMoves } from '../../records/scan';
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

/** Plays one line's moves. Words behind them are kept as a comment, unless they could hide a move. */
function play(builder: TreeBuilder, text: string): Problem | undefined {
  const { tokens, sides, rest } = scanMoves(plainText(text).trim());
  for (const [at, token] of tokens.entries()) {
    const problem = builder.play(token, sides?.[at]);
    if (problem) return problem;
  }
  if (mayHideMove(rest, true) || HALF_SQUARE.test(rest))
    return { code: 'unreadable', move: builder.replay.moves.length + 1, text: excerpt(rest) };
  return void builder.comment(rest);
}

function faultIn({ parts, isLast }: Section, part: Part, problem: Problem): Problem {
  if (parts.some(({ kind, text }) => kind === 'moves' && CHESS_MOVE.test(text)))
    return { code: 'otherGame', text: 'chess' };
  const isStub = part.kind === 'broken' || /^(?:[a-z]|\d+)$/i.test(problem.text ?? '');
  const isCut = isLast && part === parts.at(-1) && isStub;
  return isCut ? { code: 'truncated' } : { ...problem, line: part.line };
}

function readGame(section: Section): RecordEntry {
  const { parts, line, isLast, terminator } = section;
  const setup = setupOf(section.tags);
  if (!setup.ok) return fail({ ...setup.error, line });
  const builder = new TreeBuilder(reversi, setup.value);
  const tagged = MOVE_TAGS.map((name) => section.tags.get(name)).find(Boolean);
  if (tagged && !section.hasMoves) parts.unshift({ kind: 'moves', text: tagged, line });
  for (const part of parts) {
    const { kind, text } = part;
    let problem: Problem | undefined;
    if (kind === '(') builder.open('before');
    else if (kind === ')') builder.close();
    else if (kind === 'comment') builder.comment(text);
    else if (kind === 'broken') problem = { code: 'unreadable', text: excerpt(text) };
    else if (builder.depth === 0) problem = play(builder, text);
    // Brackets may hold a remark as well as moves, so what cannot be played stays as a comment.
    else if (builder.isAbandoned || play(builder, text)) builder.abandon(text.trim());
    if (problem) return fail(faultIn(section, part, problem));
  }
  if (builder.depth > 0)
    return fail(isLast ? { code: 'truncated' } : { code: 'unreadable', text: '(', line });
  // Without a terminator, only a missing or unreached ending shows that a file was cut.
  const [tags, { replay }] = [tagsOf(section), builder];
  const { score, by } = recordedResult(reversi, tags) ?? {};
  const isCut = isLast && !terminator && (!replay.moves[0] || (score && !by)) && !isOver(replay);
  return isCut ? fail({ code: 'truncated' }) : builder.finish(replay, tags);
}

function* readPgn(source: Source): Generator<RecordEntry> {
  for (const section of splitPgn(source)) yield 'ok' in section ? section : readGame(section);
}

export const PGN: Reader = { find: ({ text }) => text.search(TAG_START), read: readPgn };
