// Judges a player's cats against the clock, as the page and the command line both do.
import type { Judge, JudgeProgress, Verdict } from './judge';
import type { CatStrategy } from './mouse-lines';

export interface TimedVerdict extends Verdict {
  /** The mean time that the cats took for a move. Looking ahead shows only here. */
  readonly msPerMove: number;
}

const PROGRESS_MS = 100;

/** Reports progress ten times a second, or after each move of slower cats. */
export async function judgeTimed(
  judge: Judge,
  cats: CatStrategy,
  now: () => number,
  onProgress: (progress: JudgeProgress) => void,
): Promise<TimedVerdict> {
  let [positions, thinkingMs, toldAt] = [0, 0, -Infinity];
  let latest: JudgeProgress;

  function tell(time: number): void {
    if (time - toldAt < PROGRESS_MS) return;
    toldAt = time;
    onProgress({ ...latest, positions });
  }

  const timed: CatStrategy = (board, pieces) => {
    const askedAt = now();
    function count<T>(move: T): T {
      const time = now();
      positions++;
      thinkingMs += time - askedAt;
      tell(time);
      return move;
    }
    const move = cats(board, pieces);
    return move instanceof Promise ? move.then(count) : count(move);
  };

  const verdict = await judge(timed, (progress) => {
    latest = progress;
    tell(now());
  });
  return { ...verdict, msPerMove: Number((thinkingMs / Math.max(positions, 1)).toPrecision(2)) };
}
