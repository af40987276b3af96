import { createEngine, type Engine } from './client';

export function createBrowserEngine(): Engine {
  return createEngine(
    () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
    async () => {
      const [{ createAnswerer }, { fetchAsset }] = await Promise.all([
        import('./answer'),
        import('./assets'),
      ]);
      return createAnswerer(fetchAsset);
    },
  );
}
