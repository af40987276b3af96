// The entry point of a process that judges scripts, one at a time. See `judge-scripts.ts`.
import type { JudgeProgress, Position } from '../engine';
import { createJudge, type Judge } from '../engine/cat-and-mouse/workshop/judge';
import { loadQuickJs, startScript } from '../engine/cat-and-mouse/workshop/sandbox';
import { ScriptError } from '../engine/cat-and-mouse/workshop/script-fault';
import { judgeTimed, type TimedVerdict } from '../engine/cat-and-mouse/workshop/timing';
import { loadAsset } from './assets';
import { JUDGE_TEXT } from './judge-messages';

/** One process is only ever asked about one `start`. */
export interface ScriptJob {
  readonly code: string;
  readonly start: Position;
}

export type ScriptReply =
  | { readonly progress: JudgeProgress }
  | { readonly verdict: TimedVerdict }
  | { readonly error: string };

const parent = process.ppid;
const now = (): number => performance.now();
let judge: Judge | undefined;

function reply(message: ScriptReply): void {
  // The command may have been killed while this process was too busy to hear of it.
  if (process.ppid !== parent) process.exit(1);
  process.send?.(message);
}

process.on('message', async ({ code, start }: ScriptJob) => {
  try {
    judge ??= createJudge(start.size, start);
    reply({ progress: { stage: 'solving', fraction: 0, positions: 0 } });
    const cats = await startScript(code, { quickJs: await loadQuickJs(loadAsset), now });
    reply({ verdict: await judgeTimed(judge, cats, now, (progress) => reply({ progress })) });
  } catch (error) {
    const isScripts = error instanceof ScriptError;
    reply({ error: isScripts ? JUDGE_TEXT.scriptFault(error.fault) : (error as Error).message });
  }
});
