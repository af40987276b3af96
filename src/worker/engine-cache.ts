import type { AssetLoader, Engine } from '../engine/core/engine';
import { GAMES } from '../engine/games';
import { makeSize } from '../engine/core/notation';
import type { GameId, Size } from '../engine/core/types';

/** The pause before a failed load is tried again doubles from the first to the last. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;
/** A move waits this long for a new try, which then goes on behind the game. */
const PATIENCE_MS = 1500;

interface Loaded {
  readonly engine: Engine;
  /** False if it plays without something that it asked for, be it only the book. */
  readonly isWhole: boolean;
}

async function load(game: GameId, size: Size, loadAsset: AssetLoader): Promise<Loaded> {
  let failed = false;
  const engine = await GAMES[game].loadEngine(size, (name) =>
    loadAsset(name).catch((error: unknown) => {
      failed = true;
      throw error;
    }),
  );
  return { engine, isWhole: !failed && !engine.degraded };
}

/** Gives the best engine that has loaded so far, and keeps trying for a whole one. */
function mending(first: Loaded, reload: () => Promise<Loaded>): () => Promise<Engine> {
  let best = first;
  let pauseMs = FIRST_PAUSE_MS;
  let nextTry = performance.now() + pauseMs;

  async function tryAgain(): Promise<void> {
    nextTry = Infinity;
    const next = await reload().catch(() => best);
    if (next.isWhole || (best.engine.degraded && !next.engine.degraded)) best = next;
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    nextTry = performance.now() + pauseMs;
  }

  return async () => {
    if (!best.isWhole && performance.now() >= nextTry)
      await Promise.race([tryAgain(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    return best.engine;
  };
}

/** One engine a game: a solved board is kept between moves, but memory does not grow with sizes. */
export function createEngineCache(
  loadAsset: AssetLoader,
): (game: GameId, size: Size) => Promise<Engine> {
  const kept = new Map<GameId, { size: string; engine: () => Promise<Engine> }>();

  return async (game, size) => {
    const known = kept.get(game);
    if (known?.size === makeSize(size)) return known.engine();
    const reload = (): Promise<Loaded> => load(game, size, loadAsset);
    const first = await reload();
    kept.set(game, { size: makeSize(size), engine: mending(first, reload) });
    return first.engine;
  };
}
