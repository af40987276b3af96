import * as v from 'valibot';
import { opponentOf } from '../../core/rules';
import { entryOf, type Reader, type RecordEntry, type Tags } from '../../records/format';
import { jsonReader } from '../../records/json';
import { excerpt } from '../../core/problem';
import { playTokens, startReplay } from '../../records/replay';
import { parseJson } from '../../records/saved-text';
import { PASS, scanMoves } from '../../records/scan';
import { parseSetupFields } from '../../records/setup';
import { resultTags } from '../../records/tags';
import { fail } from '../../core/result';
import type { Side } from '../../core/types';
import { reversi } from '../rules/rules';

const MAX_DEPTH = 4;

const Text = v.nullish(v.string(), '');
/** What does not touch the moves may be of any shape. */
const Note = v.fallback(v.string(), '');
const Square = v.pipe(v.string(), v.regex(/^[a-j]\d\d?$/i));
const Quest = v.object({
  gtype: Text,
  created: Note,
  finalStatus: Note,
  players: v.fallback(v.array(v.object({ id: Note, name: Note })), []),
  position: v.object({
    size: v.fallback(v.number(), 8),
    startPos: Text,
    moves: v.array(v.looseObject({ m: Text, s: Note })),
  }),
});

/** A status such as `LOSE:RESIGN` or `LOSE:TIMEUP` speaks for the side whose turn it was. */
function statusTags(status: string, side: Side): Tags {
  const [verdict, reason = ''] = status.split(':');
  if (verdict === 'DRAW') return resultTags(reversi, { winner: null });
  if (verdict !== 'WIN' && verdict !== 'LOSE') return {};
  return resultTags(reversi, {
    winner: verdict === 'WIN' ? side : opponentOf(reversi, side),
    by: reason === 'RESIGN' ? 'resignation' : reason.startsWith('TIME') ? 'time' : undefined,
  });
}

function readGame(json: unknown): RecordEntry {
  const parsed = v.safeParse(Quest, json);
  if (!parsed.success)
    return fail({ code: 'unreadable', text: excerpt(v.getDotPath(parsed.issues[0]) ?? '') });
  const { gtype, created, finalStatus, players, position } = parsed.output;
  if (gtype && !/reversi|othello/i.test(gtype))
    return fail({ code: 'otherGame', text: excerpt(gtype) });
  const setup = parseSetupFields(reversi, { size: `${position.size}x${position.size}` });
  if (!setup.ok) return setup;

  let replay = playTokens(startReplay(reversi, setup.value), scanMoves(position.startPos));
  let result: Tags | undefined;
  for (const { m: move, s: status, ...others } of position.moves) {
    // A move under another name must not be lost.
    const stray = !move && Object.values(others).find((value) => v.is(Square, value));
    if (stray) replay = playTokens(replay, { tokens: [], rest: JSON.stringify(others) });
    if (status) result = statusTags(status, replay.position.turn);
    replay = playTokens(replay, move === '-' ? { tokens: [PASS] } : scanMoves(move));
  }
  const [Black, White] = players.map(({ id, name }) => name || id);
  return entryOf(replay, {
    ...(created && { Date: created.slice(0, 10) }),
    ...(Black && { Black }),
    ...(White && { White }),
    ...(result ?? statusTags(finalStatus, replay.position.turn)),
  });
}

/** The object itself, or the games in it, as in `{"games": […]}`. */
function gamesIn(json: unknown, depth = 0): unknown[] {
  if (typeof json !== 'object' || json === null || depth > MAX_DEPTH) return [];
  return 'position' in json
    ? [json]
    : Object.values(json).flatMap((part) => gamesIn(part, depth + 1));
}

function* readObject(text: string): Generator<RecordEntry> {
  const json = parseJson(text);
  const games = gamesIn(json);
  for (const game of games) yield readGame(game);
  if (games.length > 0) return;
  const isCut = json === undefined && text.split('{').length !== text.split('}').length;
  yield fail(isCut ? { code: 'truncated' } : { code: 'unreadable', text: excerpt(text) });
}

export const OTHELLO_QUEST: Reader = jsonReader(
  /"position"\s{0,9}:\s{0,9}\{[^]{0,999}?"moves"\s{0,9}:\s{0,9}\[/,
  readObject,
);
