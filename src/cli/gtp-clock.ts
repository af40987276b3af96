// A player's time as GTP describes it: main time, then periods for so many moves each.

/** Time kept in reserve for starting the engine, and for the client's rounding and delay. */
const RESERVE_MS = 300;
/** With this many empty squares the game is solved at once, so those moves need no time. */
const INSTANT_EMPTIES = 14;

export interface GtpClock {
  readonly periodMs: number;
  readonly periodMoves: number;
  readonly leftMs: number;
  /** The moves to make in the time that is left; 0 in the main time. */
  readonly movesDue: number;
}

export const NO_LIMIT: GtpClock = { periodMs: 0, periodMoves: 0, leftMs: Infinity, movesDue: 0 };

export function startClock(mainMs: number, periodMs: number, periodMoves: number): GtpClock {
  if (periodMs > 0 && periodMoves === 0) return NO_LIMIT;
  return { periodMs, periodMoves, leftMs: mainMs, movesDue: 0 };
}

export function timeForMove(clock: GtpClock, empties: number): number {
  const { periodMs, periodMoves, leftMs, movesDue } = clock;
  const share = (ms: number, moves: number): number => Math.max(0, ms - RESERVE_MS) / moves;
  if (movesDue > 0) return share(leftMs, movesDue);
  const ofMain = share(leftMs, 2 + Math.max(0, empties - INSTANT_EMPTIES) / 2);
  return periodMoves > 0 ? Math.max(ofMain, share(periodMs, periodMoves)) : ofMain;
}

/** Charges a move's time to the clock, for clients that do not send `time_left`. */
export function afterThinking(clock: GtpClock, spentMs: number): GtpClock {
  const { periodMs, periodMoves, movesDue } = clock;
  const leftMs = clock.leftMs - spentMs;
  if (movesDue === 0) {
    if (leftMs > 0 || periodMoves === 0) return { ...clock, leftMs };
    return afterThinking({ ...clock, leftMs: periodMs, movesDue: periodMoves }, -leftMs);
  }
  return movesDue > 1
    ? { ...clock, leftMs, movesDue: movesDue - 1 }
    : { ...clock, leftMs: periodMs, movesDue: periodMoves };
}
