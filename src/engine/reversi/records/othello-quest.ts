import * as v from 'valibot';
import { opponentOf } from '../../games';
import { entryOf, type Reader, type RecordEntry, type Tags } from '../../records/format';
import { jsonReader } from '../../records/json';
import { excerpt } from '../../records/problem';
import { playTokens, startReplay } from '../../records/replay';
import { parseJson } from '../../records/saved-game';
import { PASS, scanMoves } from '../../records/scan';
import { parseSetupFields } from '../../records/setup';
import { resultTags } from '../../records/tags';
import { fail } from '../../result';
import type { Side } from '../../types';
import { reversi } from '../rules';

const Text = v.nullish(v.string(), '');
/** What does not touch the moves may be of any shape. */
const Note = v.fallback(v.string(), '');
const Quest = v.object({
  gtype: Text,
  created: Note,
  finalStatus: Note,
  players: v.fallback(v.array(v.object({ id: Note, name: Note })), []),
  position: v.object({
    size: v.fallback(v.number(), 8),
    startPos: Text,
    moves: v.array(v.object({ m: Text, s: Note })),
  }),
});

/** A status such as `LOSE:RESIGN` or `LOSE:TIMEUP` speaks for the side whose turn it was. */
function statusTags(status: string, side: Side): Tags {
  const [verdict, reason = ''] = status.split(':');
  if (verdict === 'DRAW') return resultTags('reversi', { winner: null });
  if (verdict !== 'WIN' && verdict !== 'LOSE') return {};
  return resultTags('reversi', {
    winner: verdict === 'WIN' ? side : opponentOf(reversi, side),
    by: reason === 'RESIGN' ? 'resignation' : reason.startsWith('TIME') ? 'time' : undefined,
  });
}

function readGame(text: string): RecordEntry {
  const json = parseJson(text);
  if (json === undefined)
    return fail(
      text.split('{').length === text.split('}').length
        ? { code: 'unreadable', text: excerpt(text) }
        : { code: 'truncated' },
    );
  const parsed = v.safeParse(Quest, json);
  if (!parsed.success)
    return fail({ code: 'unreadable', text: excerpt(v.getDotPath(parsed.issues[0]) ?? text) });
  const { gtype, created, finalStatus, players, position } = parsed.output;
  if (gtype && !/reversi|othello/i.test(gtype))
    return fail({ code: 'otherGame', text: excerpt(gtype) });
  const setup = parseSetupFields('reversi', { size: `${position.size}x${position.size}` });
  if (!setup.ok) return setup;

  let replay = playTokens(startReplay(setup.value), scanMoves(position.startPos));
  let result: Tags | undefined;
  for (const { m: move, s: status } of position.moves) {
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

export const OTHELLO_QUEST: Reader = jsonReader(
  /"position"\s{0,9}:\s{0,9}\{[^{}]{0,999}"moves"\s{0,9}:\s{0,9}\[/,
  readGame,
);
