import type { Progress } from '../engine/core/engine';
import type { Answer, Answers, Imported, Reply, Request } from './protocol';

/** A cancelled search gets this long to end, since killing its worker loses the solved boards. */
const GRACE_MS = 320;
/** A worker that is silent for this long has hung or was killed by the browser. */
const SILENCE_MS = 30_000;
/** A worker that sends no first message in this time is taken to be stuck on a download. */
const START_MS = 14_000;
const LONG_LIST = 10_000;
const NO_START = 'It did not start.';

export interface Listener {
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Called when the worker has failed and the request is being retried. */
  readonly onTrouble?: () => void;
}

export interface WorkerClient {
  /** Rejects when aborted, and when the worker cannot answer. */
  ask<R extends Request>(request: R, listener: Listener): Promise<Answers[R['kind']]>;
}

export type EngineWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/**
 * Runs requests in a worker, one at a time. A search cannot be interrupted without shared memory,
 * which needs special HTTP headers, so a busy worker is stopped by replacing it.
 */
export function createWorkerClient(spawn: () => EngineWorker): WorkerClient {
  let worker: EngineWorker | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  function askWorker(request: Request, { signal, onProgress }: Listener): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const active = (worker ??= spawn());
      let deadline = setTimeout(discard, START_MS, NO_START);
      // Given any time, a worker might finish keeping a list after Cancel.
      const graceMs = request.kind === 'keepList' ? 0 : GRACE_MS;

      function release(): void {
        clearTimeout(deadline);
        signal.removeEventListener('abort', resetDeadline);
        active.onmessage = active.onerror = null;
      }
      function discard(cause?: unknown): void {
        release();
        active.terminate();
        worker = null;
        reject(new Error('The worker stopped.', { cause }));
      }
      function resetDeadline(): void {
        clearTimeout(deadline);
        deadline = setTimeout(discard, signal.aborted ? graceMs : SILENCE_MS);
      }

      signal.addEventListener('abort', resetDeadline);
      active.onerror = (event) => {
        event.preventDefault();
        discard(event);
      };
      active.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === 'failure') return discard(data.message);
        if (data.kind === 'answer') {
          release();
          resolve(data.answer);
          // A worker's heap stays as large as a long list has made it, so the next job gets a new one.
          const { list } = data.answer as Imported;
          if (list && list.setups.length > LONG_LIST) discard();
        } else if (!signal.aborted) {
          resetDeadline();
          if (data.kind !== 'progress') return;
          if ('watchdog' in request && request.watchdog) {
            const { ms, answer } = request.watchdog;
            clearTimeout(deadline);
            deadline = setTimeout(() => {
              resolve(answer);
              discard();
            }, ms);
          }
          onProgress?.(data.progress);
        }
      };
      active.postMessage(request);
    });
  }

  async function askTwice(request: Request, listener: Listener): Promise<Answer> {
    listener.signal.throwIfAborted();
    try {
      return await askWorker(request, listener);
    } catch (error) {
      listener.signal.throwIfAborted();
      // Do not retry a start that timed out: the user has waited long enough, and can ask again.
      if ((error as Error).cause === NO_START) throw error;
      listener.onTrouble?.();
      return askWorker(request, listener);
    }
  }

  return {
    async ask<R extends Request>(request: R, listener: Listener) {
      const turn = queue.then(() => askTwice(request, listener));
      queue = turn.catch(() => {});
      return (await turn.finally(() => listener.signal.throwIfAborted())) as Answers[R['kind']];
    },
  };
}
