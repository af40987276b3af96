import type { SearchOptions } from '../../core/engine';

class OutOfTime extends Error {}

interface Deadline {
  /** Throws, inside `run`, once the time is over. */
  check(): void;
  /** Does the work for as long as time allows. Says whether it was finished. */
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
