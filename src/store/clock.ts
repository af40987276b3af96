/** The time for one move. It is read from timestamps, so it stays right in a background tab. */
export interface Clock {
  /** What was left when it last stopped; null for the whole allowance. */
  readonly leftMs: number | null;
  readonly runningSince: number | null;
  /** False until a move has been made, also after a reload. */
  readonly armed: boolean;
}

export const LOW_TIME_MS = 5000;

export function freshClock(armed: boolean): Clock {
  return { leftMs: null, runningSince: null, armed };
}

export function timeLeft(clock: Clock, allowanceMs: number, now: number): number {
  const elapsed = clock.runningSince === null ? 0 : Math.max(0, now - clock.runningSince);
  return Math.max(0, Math.min(clock.leftMs ?? allowanceMs, allowanceMs) - elapsed);
}

export function runClock(clock: Clock, running: boolean, allowanceMs: number, now: number): Clock {
  if (running === (clock.runningSince !== null)) return clock;
  if (running) return { ...clock, runningSince: now };
  return { ...clock, leftMs: timeLeft(clock, allowanceMs, now), runningSince: null };
}
