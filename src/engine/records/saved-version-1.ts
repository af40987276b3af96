// The first format of saved games, which every release must open.
import * as v from 'valibot';
import type { Rules } from '../core/rules';
import { PERSON, RANDOM } from '../core/players';
import { GAME_IDS } from '../core/types';

const Seconds = v.nullable(v.number());

export const Version1 = v.looseObject({
  game: v.picklist(GAME_IDS),
  moves: v.string(),
  undone: v.string(),
  options: v.object({
    human: v.string(),
    strategy: v.boolean(),
    level: v.string(),
    secondsTwoPlayers: Seconds,
    secondsComputer: Seconds,
    flipped: v.boolean(),
  }),
  clockMs: v.nullable(v.number()),
  timedOut: v.boolean(),
  imported: v.boolean(),
});

/** The same game in the fields of version 2, whose reader checks the values. */
export function fromVersion1(rules: Rules, old: v.InferOutput<typeof Version1>): object {
  // An imported record becomes an analysis.
  if (old.imported) {
    return { ...old, kind: 'analysis', moves: `${old.moves} ${old.undone}`, path: old.moves };
  }
  const { human, strategy, secondsTwoPlayers, secondsComputer, flipped } = old.options;
  const level = old.options.level === 'strategy' ? 'rules-of-thumb' : old.options.level;
  const computer = strategy ? { kind: 'engine', level } : RANDOM;
  const players = rules.sides.map((side) =>
    human === 'both' || human === side ? PERSON : computer,
  );
  const time = (seconds: number | null): object | null =>
    seconds === null ? null : { per: 'move', seconds };
  const allowanceMs = 1000 * ((human === 'both' ? secondsTwoPlayers : secondsComputer) ?? 0);
  return {
    ...old,
    kind: 'match',
    players,
    options: {
      computer,
      level,
      flipped,
      timeTwoPlayers: time(secondsTwoPlayers),
      timeComputer: time(secondsComputer),
    },
    clock: { bankMs: null, usedMs: Math.max(0, allowanceMs - (old.clockMs ?? allowanceMs)) },
    finish: old.timedOut ? { ending: 'time', players, whole: false } : null,
    // Version 1 did not record who made the moves so far, so credit no player with them.
    seatedPly: old.moves === '' ? 0 : Number.MAX_SAFE_INTEGER,
    fixedPly: 0,
    practice: false,
  };
}
