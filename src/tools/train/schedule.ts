import type { Strength } from './self-play';

export const BATCH_GAMES = 1000;

/** One generation of training: play batches of games with the network so far, then fit it. */
interface Generation extends Strength {
  readonly batches: number;
  /** How many of the latest batches the fit draws from. Older ones are too weak. */
  readonly memory: number;
  /** Millions of samples to learn from. */
  readonly steps: number;
  /** The learning rate at the first step. It falls to zero by the last. */
  readonly rate: number;
}

const MIDDLE = { batches: 25, depth: 4, exactFrom: 12, lambda: 0.7, memory: 170 };

export const SCHEDULE: readonly Generation[] = [
  { batches: 120, depth: 2, exactFrom: 9, lambda: 0.7, memory: 120, steps: 14, rate: 0.8 },
  ...new Array<Generation>(8).fill({ ...MIDDLE, steps: 10, rate: 0.6 }),
  { ...MIDDLE, batches: 0, memory: 200, steps: 20, rate: 0.3 },
];

/** The git revision whose self-taught evaluation plays the first generation's games. */
export const TEACHER = '85c3b8d';

export const CALIBRATION: Strength & { readonly games: number } = {
  games: 1500,
  depth: 6,
  exactFrom: 15,
  lambda: 0.95,
};
