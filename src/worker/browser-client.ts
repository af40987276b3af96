import { GAMES } from '../engine/games';
import { createWorkerClient, type WorkerClient } from './client';
// vite.config.ts makes this an entry of the page's own build, so that the two share their chunks.
import WORKER_URL from './engine.worker?worker&url';

const spawn = (): Worker => new Worker(WORKER_URL, { type: 'module' });

export function createBrowserClient(): WorkerClient {
  const own = createWorkerClient(spawn);
  let pool: WorkerClient | undefined;
  return {
    async ask(request, listener) {
      // A repeatable search depends on no earlier one, so any worker of a pool can do it.
      const isRepeatable = request.kind === 'analyse' && request.repeatable;
      if (!isRepeatable || !GAMES[request.game].reviewsInParallel)
        return own.ask(request, listener);
      const { createPool, poolSize } = await import('./pool');
      return (pool ??= createPool(poolSize(navigator), spawn)).ask(request, listener);
    },
  };
}
