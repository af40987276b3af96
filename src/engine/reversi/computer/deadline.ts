// Stops a search when its time is up, by throwing out of it.
import type { SearchOptions } from '../../core/engine';

class OutOfTime extends Error {}

interface Deadline {
  /** Throws if the time is up, but only while `run` is active. */
  check(): void;
  /** Runs `work` until it ends or the time is up. Returns whether it ended. */
  run(work: () => void): boolean;
}

export function startDeadline({ now }: Pick<SearchOptions, 'now'>, timeMs: number): Deadline {
  const end = now() + timeMs;
  let running = false;
  const check = (): void => {
    if (running && now() >= end) throw new OutOfTime();
  };
  return {
    check,
    run(work) {
      running = true;
      try {
        check();
        work();
        return true;
      } catch (error) {
        if (error instanceof OutOfTime) return false;
        throw error;
      } finally {
        running = false;
      }
    },
  };
}
