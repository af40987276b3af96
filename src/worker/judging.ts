// Judges a player's cats, and runs a script on a single position.
import { createBoard, piecesOf } from '../engine/cat-and-mouse/rules/board';
import { watchLikeness } from '../engine/cat-and-mouse/workshop/challenges';
import { isScript } from '../engine/cat-and-mouse/workshop/design';
import {
  createJudge,
  type Judge,
  type JudgeProgress,
} from '../engine/cat-and-mouse/workshop/judge';
import { TooManyPositions, type InstantCats } from '../engine/cat-and-mouse/workshop/mouse-lines';
import { chooseCatMove } from '../engine/cat-and-mouse/workshop/rule-set';
import { ScriptError } from '../engine/cat-and-mouse/workshop/script-fault';
import { judgeTimed } from '../engine/cat-and-mouse/workshop/timing';
import type { AssetLoader, Progress } from '../engine/core/engine';
import { sameSize } from '../engine/core/notation';
import type { Size } from '../engine/core/types';
import type { Answers, Request } from './protocol';

type OnProgress = (progress: Progress) => void;

/** The part of the page's single progress bar that each stage of judging fills. */
const SPANS: Record<JudgeProgress['stage'], readonly [number, number]> = {
  solving: [0, 0.1],
  escape: [0.1, 0.15],
  recovers: [0.15, 0.8],
  againstRandom: [0.8, 1],
};
const MAX_LOG_LINES = 200;
const MAX_LOG_LINE_LENGTH = 1000;

class Overtime extends Error {}

const now = (): number => performance.now();

/** The judge for the latest board size. Only one is kept, since its solution may take 20 MB. */
let kept: { readonly size: Size; readonly judge: Judge } | undefined;

/** Downloads QuickJS if need be. The first progress comes after that, as it starts the watchdog. */
async function loadScript(
  code: string,
  loadAsset: AssetLoader,
  onProgress: OnProgress,
  onLog?: (line: string) => void,
): Promise<InstantCats> {
  const { loadQuickJs, startScript } = await import('../engine/cat-and-mouse/workshop/sandbox');
  const quickJs = await loadQuickJs(loadAsset);
  onProgress({ kind: 'solving', fraction: 0 });
  return startScript(code, { quickJs, now, onLog });
}

export async function judgeDesign(
  { size, set, limitMs = Infinity }: Request & { kind: 'judge' },
  loadAsset: AssetLoader,
  onProgress: OnProgress,
): Promise<Answers['judge']> {
  if (!kept || !sameSize(kept.size, size)) kept = { size, judge: createJudge(size) };
  const { judge } = kept;
  try {
    const own: InstantCats = isScript(set)
      ? await loadScript(set.code, loadAsset, onProgress)
      : (board, pieces) => chooseCatMove(board, pieces, set);
    // A class wins no challenges, and comparing its moves with ours would add to its time a move.
    const { cats, likeness } =
      limitMs === Infinity ? watchLikeness(own) : { cats: own, likeness: () => 0 };
    const deadline = now() + limitMs;
    const verdict = await judgeTimed(judge, cats, now, ({ stage, fraction }) => {
      if (now() > deadline) throw new Overtime();
      const [start, end] = SPANS[stage];
      onProgress({ kind: 'solving', fraction: start + fraction * (end - start) });
    });
    return { verdict: { ...verdict, likeness: likeness() } };
  } catch (error) {
    if (error instanceof TooManyPositions) return { verdict: 'tooLarge' };
    if (error instanceof Overtime) return { verdict: 'overtime' };
    if (error instanceof ScriptError) return { verdict: { fault: error.fault } };
    throw error;
  }
}

export async function traceScript(
  { code, position }: Request & { kind: 'trace' },
  loadAsset: AssetLoader,
  onProgress: OnProgress,
): Promise<Answers['trace']> {
  const log: string[] = [];
  function onLog(line: string): void {
    if (log.length < MAX_LOG_LINES) log.push(line.slice(0, MAX_LOG_LINE_LENGTH));
    else log[MAX_LOG_LINES] = '…';
  }
  try {
    const cats = await loadScript(code, loadAsset, onProgress, onLog);
    return { move: cats(createBoard(position.size), piecesOf(position)), log };
  } catch (error) {
    if (error instanceof ScriptError) return { fault: error.fault, log };
    throw error;
  }
}
