import { timeLeft } from './clock';
import { allowanceMs } from './match';
import type { Context } from './services';
import { matchOf } from './state';

/**
 * Wakes the store on each whole second of a running clock, to notice that time is up and to save
 * what is left. Call the result after each change.
 */
export function createTimekeeper({ get, update, now }: Context, onSecond: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    const match = matchOf(get());
    const allowance = allowanceMs(match);
    if (match.clock.runningSince === null || allowance === null) return;
    const left = timeLeft(match.clock, allowance, now());
    timer = setTimeout(tick, left === 0 ? 0 : left % 1000 || 1000);
  }

  function tick(): void {
    update((state) => state);
    onSecond();
    schedule();
  }

  return schedule;
}
