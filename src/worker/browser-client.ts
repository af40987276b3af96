import { GAMES } from '../engine/games';
import { createWorkerClient, type Listener, type WorkerClient } from './client';
// vite.config.ts makes this an entry of the page's own build, so that the two share their chunks.
import WORKER_URL from './engine.worker?worker&url';
import type { Answers, Request } from './protocol';

const spawn = (): Worker => new Worker(WORKER_URL, { type: 'module' });

export function createBrowserClient(): WorkerClient {
  const own = createWorkerClient(spawn);
  let pool: WorkerClient | undefined;
  let maker: WorkerClient | undefined;
  return {
    async ask<R extends Request>(request: R, listener: Listener) {
      // Puzzles are made in a worker of their own, so that the one in play is judged at once.
      if (request.kind === 'puzzle')
        return (maker ??= (await import('./pool')).createPool(1, spawn)).ask(request, listener);
      if (request.kind === 'judge' && request.limitMs) {
        const { createPool, poolSize } = await import('./pool');
        return (pool ??= createPool(poolSize(navigator), spawn)).ask(request, listener);
      }
      // A repeatable search and a proof depend on no earlier search, so any worker can do them.
      const isApart =
        request.kind === 'analyse' && (request.repeatable || request.timeMs === Infinity);
      if (!isApart || !GAMES[request.game].searchesInParallel) return own.ask(request, listener);
      const { createPool, poolSize, solveOn } = await import('./pool');
      const size = poolSize(navigator);
      pool ??= createPool(size, spawn);
      if (request.repeatable) return pool.ask(request, listener);
      // One worker is faster with all moves at once, since they share their hash table.
      return size > 1
        ? (solveOn(pool, request, listener) as Promise<Answers[R['kind']]>)
        : own.ask(request, listener);
    },
  };
}
