// Keeps the worker's loaded engines, and retries the downloads that failed.
import type { AssetLoader, Engine } from '../engine/core/engine';
import { GAMES } from '../engine/games';
import { makeSize } from '../engine/core/notation';
import type { GameId, Size } from '../engine/core/types';

/** The pause before a failed load is tried again. It doubles each time, up to the longest. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;
/** A move waits this long for a retry. After that the retry continues in the background. */
const PATIENCE_MS = 1500;

interface Loaded {
  readonly engine: Engine;
  /** False if the engine lacks any of its files, even just the opening book. */
  readonly isComplete: boolean;
}

async function load(game: GameId, size: Size, loadAsset: AssetLoader): Promise<Loaded> {
  let failed = false;
  const engine = await GAMES[game].loadEngine(size, (name) =>
    loadAsset(name).catch((error: unknown) => {
      failed = true;
      throw error;
    }),
  );
  return { engine, isComplete: !failed && !engine.degraded };
}

/** Returns a getter for the best engine so far, which retries the load until it is complete. */
function withRetries(first: Loaded, reload: () => Promise<Loaded>): () => Promise<Engine> {
  let best = first;
  let pauseMs = FIRST_PAUSE_MS;
  let nextTry = performance.now() + pauseMs;

  async function tryAgain(): Promise<void> {
    nextTry = Infinity;
    const next = await reload().catch(() => best);
    if (next.isComplete || (best.engine.degraded && !next.engine.degraded)) best = next;
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    nextTry = performance.now() + pauseMs;
  }

  return async () => {
    if (!best.isComplete && performance.now() >= nextTry)
      await Promise.race([tryAgain(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    return best.engine;
  };
}

/** Caches one engine per game, for the latest board size only, so that memory stays bounded. */
export function createEngineCache(
  loadAsset: AssetLoader,
): (game: GameId, size: Size) => Promise<Engine> {
  const kept = new Map<GameId, { size: string; engine: () => Promise<Engine> }>();

  return async (game, size) => {
    const known = kept.get(game);
    if (known?.size === makeSize(size)) return known.engine();
    const reload = (): Promise<Loaded> => load(game, size, loadAsset);
    const first = await reload();
    kept.set(game, { size: makeSize(size), engine: withRetries(first, reload) });
    return first.engine;
  };
}
