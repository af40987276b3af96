import type { AssetLoader, Brain } from './brain';
import type { GameId, Size } from './types';

type BrainLoader = (size: Size, loadAsset: AssetLoader) => Promise<Brain>;

/** Each brain is loaded on demand. Keep the result: it remembers what it has solved. */
export const BRAINS: Readonly<Record<GameId, BrainLoader>> = {
  'cat-and-mouse': async (size) => (await import('./cat-and-mouse/brain')).createBrain(size),
  reversi: async (size, loadAsset) =>
    (await import('./reversi/brain')).createBrain(size, loadAsset),
};
