// Judges scripts in a process of their own, so that several can use the cores and a stuck one can be killed.
import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import type { JudgeProgress } from '../engine';
import { STUCK_MS } from '../engine/cat-and-mouse/workshop/script-fault';
import type { TimedVerdict } from '../engine/cat-and-mouse/workshop/timing';
import { JUDGE_TEXT } from './judge-messages';
import type { ScriptJob, ScriptReply } from './judge-process';

export interface ScriptJudge {
  /** Takes one job at a time. Throw from `onProgress` to cancel it. */
  judge(job: ScriptJob, onProgress: (progress: JudgeProgress) => void): Promise<TimedVerdict>;
  stop(): void;
}

/** The entry point lies beside this file, both in the source and in the build. */
function startProcess(): ChildProcess {
  const extension = extname(import.meta.url);
  return fork(new URL(`./judge-process${extension}`, import.meta.url), {
    execArgv: extension === '.ts' ? ['--import=tsx'] : [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

export function createScriptJudge(): ScriptJudge {
  let child: ChildProcess | undefined;

  function stop(): void {
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function judge(
    job: ScriptJob,
    onProgress: (progress: JudgeProgress) => void,
  ): Promise<TimedVerdict> {
    const active = (child ??= startProcess());
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        function abort(error: unknown): void {
          stop();
          reject(error);
        }
        active.on('error', abort);
        active.on('exit', (code, signal) => abort(new Error(JUDGE_TEXT.ended(code, signal))));
        active.on('message', (reply: ScriptReply) => {
          clearTimeout(watchdog);
          if ('verdict' in reply) return resolve(reply.verdict);
          if ('error' in reply) return reject(new Error(reply.error));
          const stuck = JUDGE_TEXT.scriptFault({ code: 'tooSlow' });
          watchdog = setTimeout(() => abort(new Error(stuck)), STUCK_MS);
          try {
            onProgress(reply.progress);
          } catch (error) {
            abort(error);
          }
        });
        active.send(job);
      });
    } finally {
      clearTimeout(watchdog);
      for (const event of ['error', 'exit', 'message']) active.removeAllListeners(event);
    }
  }

  return { judge, stop };
}
