import type { Progress } from '../engine/core/engine';
import {
  createJudge,
  type Judge,
  type JudgeProgress,
} from '../engine/cat-and-mouse/workshop/judge';
import { TooManyPositions } from '../engine/cat-and-mouse/workshop/mouse-lines';
import { chooseCatMove, type RuleSet } from '../engine/cat-and-mouse/workshop/rule-set';
import { sameSize } from '../engine/core/notation';
import type { Size } from '../engine/core/types';
import type { Answers } from './protocol';

/** The part of the page's single progress bar that each stage of judging fills. */
const SPANS: Record<JudgeProgress['stage'], readonly [number, number]> = {
  solving: [0, 0.1],
  escape: [0.1, 0.15],
  recovers: [0.15, 0.8],
  againstRandom: [0.8, 1],
};
const PROGRESS_MS = 100;

/** The judge for the latest board size. Only one is kept, since its solution may take 20 MB. */
let kept: { readonly size: Size; readonly judge: Judge } | undefined;

export async function judgeRules(
  size: Size,
  set: RuleSet,
  onProgress: (progress: Progress) => void,
): Promise<Answers['judge']> {
  if (!kept || !sameSize(kept.size, size)) kept = { size, judge: createJudge(size) };
  let toldAt = performance.now();
  function report({ stage, fraction }: JudgeProgress): void {
    if (performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    const [start, end] = SPANS[stage];
    onProgress({ kind: 'solving', fraction: start + fraction * (end - start) });
  }
  try {
    const verdict = await kept.judge((board, pieces) => chooseCatMove(board, pieces, set), report);
    return { verdict };
  } catch (error) {
    if (error instanceof TooManyPositions) return { verdict: 'tooLarge' };
    throw error;
  }
}
