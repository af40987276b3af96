import type { Progress } from '../engine/brain';
import type { Answerer } from './answer';
import type { Answer, Answers, Reply, Request } from './protocol';

/** A cancelled search gets this long to end by itself, which saves what the worker has solved. */
const GRACE_MS = 320;
/** A worker that is silent for this long has hung or was killed by the browser. */
const SILENCE_MS = 30_000;
/** The longest search that the page itself runs when it has no worker. */
const STAND_IN_MS = 150;

export interface Listener {
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** The worker failed, and the request is being tried again. */
  readonly onTrouble?: () => void;
}

export interface Engine {
  /** Rejects when aborted, and when no way of answering works. */
  ask<R extends Request>(request: R, listener: Listener): Promise<Answers[R['kind']]>;
}

export type EngineWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/**
 * Runs requests in a worker, one at a time. A search cannot be interrupted without shared memory,
 * which needs special HTTP headers, so a busy worker is stopped by replacing it.
 */
export function createEngine(
  spawn: () => EngineWorker,
  loadStandIn: () => Promise<Answerer>,
): Engine {
  let worker: EngineWorker | null = null;
  let standIn: Answerer | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  function askWorker(request: Request, { signal, onProgress }: Listener): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const active = (worker ??= spawn());
      let deadline = setTimeout(discard, SILENCE_MS);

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
        deadline = setTimeout(discard, signal.aborted ? GRACE_MS : SILENCE_MS);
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
        } else if (!signal.aborted) {
          resetDeadline();
          onProgress?.(data.progress);
        }
      };
      active.postMessage(request);
    });
  }

  async function askSomehow(request: Request, listener: Listener): Promise<Answer> {
    for (let attempt = 0; attempt < 2; attempt++) {
      listener.signal.throwIfAborted();
      try {
        return await askWorker(request, listener);
      } catch {
        listener.signal.throwIfAborted();
        listener.onTrouble?.();
      }
    }
    standIn ??= await loadStandIn();
    listener.signal.throwIfAborted();
    return standIn(
      request.kind === 'read'
        ? request
        : { ...request, timeMs: Math.min(request.timeMs ?? Infinity, STAND_IN_MS) },
      () => {},
    );
  }

  return {
    async ask<R extends Request>(request: R, listener: Listener) {
      const turn = queue.then(() => askSomehow(request, listener));
      queue = turn.catch(() => {});
      const answer = await turn;
      listener.signal.throwIfAborted();
      return answer as Answers[R['kind']];
    },
  };
}
