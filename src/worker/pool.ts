// Several workers for searches that do not depend on one another, such as those of a review or a solve.
import { solveByMove } from '../engine/core/solve-by-move';
import { createWorkerClient, type WorkerClient, type EngineWorker, type Listener } from './client';
import type { Answers, Request } from './protocol';

/** A worker with the Reversi kernel takes about 55 MB, so a pool stays under 250 MB. */
const MAX_WORKERS = 4;
const IDLE_MS = 5000;

interface Device {
  readonly hardwareConcurrency: number;
  /** In gigabytes. Not every browser reports it. */
  readonly deviceMemory?: number;
}

export function poolSize({ hardwareConcurrency, deviceMemory = Infinity }: Device): number {
  // At most one worker per core and per gigabyte of memory.
  return Math.max(1, Math.min(hardwareConcurrency, Math.floor(deviceMemory), MAX_WORKERS));
}

/** Starts workers on demand, up to `size`, and stops them after `IDLE_MS` to free their memory. */
export function createPool(size: number, spawn: () => EngineWorker): WorkerClient {
  const workers: EngineWorker[] = [];
  const free: WorkerClient[] = [];
  const waiting: ((client: WorkerClient) => void)[] = [];
  let busy = 0;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function spawnOwn(): EngineWorker {
    const worker = spawn();
    workers.push(worker);
    return worker;
  }

  function close(): void {
    free.length = 0;
    for (const worker of workers.splice(0)) worker.terminate();
  }

  async function take(): Promise<WorkerClient> {
    clearTimeout(idle);
    if (busy === size) return new Promise((resolve) => waiting.push(resolve));
    busy++;
    return free.pop() ?? createWorkerClient(spawnOwn);
  }

  function giveBack(client: WorkerClient): void {
    const next = waiting.shift();
    if (next) return next(client);
    free.push(client);
    if (--busy === 0) idle = setTimeout(close, IDLE_MS);
  }

  return {
    async ask<R extends Request>(request: R, listener: Listener) {
      const client = await take();
      try {
        return await client.ask(request, listener);
      } finally {
        giveBack(client);
      }
    },
  };
}

/** Solves a position with its moves spread over the pool. */
export async function solveOn(
  pool: WorkerClient,
  request: Request & { kind: 'analyse' },
  listener: Listener,
): Promise<Answers['analyse']> {
  // When one search fails, the others must not keep the workers busy.
  const searches = new AbortController();
  listener.signal.addEventListener('abort', () => searches.abort());
  listener.signal.throwIfAborted();
  let degraded = false;
  const values = await solveByMove(async ({ onProgress, ...options }) => {
    const own = { ...listener, signal: searches.signal, onProgress };
    const answer = await pool.ask({ ...request, ...options }, own);
    degraded ||= answer.degraded;
    return answer.values;
  }, listener.onProgress).finally(() => searches.abort());
  return { values, degraded };
}
