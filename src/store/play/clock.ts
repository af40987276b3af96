import { GAMES, outcomeOf } from '../../engine/games';
import type { TimeControl } from '../../engine/core/players';
import type { Side } from '../../engine/core/types';
import type { Action } from '../state';
import { emitShown, ended, storeUnlessEmpty, withMatch } from './changes';
import {
  finishOf,
  friendOf,
  gameOf,
  hasComputer,
  isLostOnTime,
  matchOf,
  opponentIn,
  type Clock,
  type Match,
} from './state';

export function timeOption(match: Match): 'timeComputer' | 'timeTwoPlayers' {
  return hasComputer(match) ? 'timeComputer' : 'timeTwoPlayers';
}

/** Null where there is no clock. */
export function timeControlOf(match: Match): TimeControl | null {
  return (friendOf(match) ?? match.live) ? null : match.options[timeOption(match)];
}

/** Whether a side has a clock. A limit per move does not apply to the computer. */
export function isTimed(match: Match, side: Side): boolean {
  const control = timeControlOf(match);
  return control !== null && (control.per === 'game' || side !== opponentIn(match)?.side);
}

export function timeLeft(match: Match, side: Side, now: number): number {
  const control = timeControlOf(match);
  if (!control) return Infinity;
  if (isLostOnTime(match) && side === match.board.turn) return 0;
  const { bankMs, usedMs, runningSince } = match.clock;
  const seat = GAMES[match.setup.game].sides.indexOf(side);
  const allowance =
    control.per === 'move' ? control.seconds * 1000 : (bankMs?.[seat] ?? control.minutes * 60_000);
  const used = usedMs + Math.max(0, now - (runningSince ?? now));
  return side === match.board.turn ? Math.max(0, allowance - used) : allowance;
}

export function newTurn(bankMs: Clock['bankMs'], armed: boolean): Clock {
  return { bankMs, usedMs: 0, runningSince: null, armed };
}

/** The clock once the side to move has moved. */
export function clockAfterMove(match: Match, now: number): Clock {
  const control = timeControlOf(match);
  if (control?.per !== 'game') return newTurn(null, true);
  const [first, second] = GAMES[match.setup.game].sides.map((side) => {
    const gain = side === match.board.turn ? control.increment * 1000 : 0;
    return Math.round(timeLeft(match, side, now) + gain);
  });
  return newTurn([first, second], true);
}

/** Ends the game if its time is up. */
export const flagFall: Action = (state, context) => {
  const match = matchOf(state);
  if (match.clock.runningSince === null || timeLeft(match, match.board.turn, context.now) > 0)
    return state;
  const finish = finishOf(match, outcomeOf(gameOf(match), true));
  const lost = storeUnlessEmpty({ ...match, finish }, context);
  emitShown(lost, context, true);
  return ended(withMatch({ ...state, selected: null }, lost), context);
};

/** Starts the clock that should run, and stops any other. */
export const runClocks: Action = (state, context) =>
  Object.values(state.play.matches).reduce((next, match) => {
    const { clock, board, finish, id } = match;
    const inView = !state.dialog && state.place.scene(state)?.key === id;
    const isHeldUp = state.stalled || state.loads.length > 0;
    const runs = inView && clock.armed && !finish && !isHeldUp && isTimed(match, board.turn);
    if (runs === (clock.runningSince !== null)) return next;
    const usedMs = clock.usedMs + context.now - (clock.runningSince ?? context.now);
    const timed = {
      ...match,
      clock: { ...clock, usedMs, runningSince: runs ? context.now : null },
    };
    if (!runs) emitShown(timed, context, true);
    return withMatch(next, timed);
  }, state);

/** Stores the time left on a running clock, so that a reload goes on from there. */
export const tick: Action = (state, context) => {
  const match = matchOf(state);
  if (match.clock.runningSince !== null) emitShown(match, context, true);
  return state;
};
