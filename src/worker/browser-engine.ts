import { createEngine, type Engine } from './client';
// vite.config.ts makes this an entry of the page's own build, so that the two share their chunks.
import WORKER_URL from './engine.worker?worker&url';

export function createBrowserEngine(): Engine {
  return createEngine(() => new Worker(WORKER_URL, { type: 'module' }));
}
