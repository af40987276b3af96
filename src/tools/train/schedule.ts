import type { Strength } from './self-play';

export const BATCH_GAMES = 2000;

/** Plays batches of games with the weights of the generation before, then fits new weights. */
export interface Generation extends Strength {
  readonly batches: number;
  /** How many generations' games the fit uses, this one's included. Older ones are too weak. */
  readonly memory: number;
}

export const SCHEDULE: readonly Generation[] = [
  { batches: 3, depth: 2, exactFrom: 8, memory: 1 },
  { batches: 4, depth: 2, exactFrom: 10, memory: 1 },
  { batches: 5, depth: 2, exactFrom: 10, memory: 1 },
  { batches: 8, depth: 2, exactFrom: 11, memory: 2 },
  { batches: 10, depth: 2, exactFrom: 11, memory: 2 },
  { batches: 15, depth: 2, exactFrom: 11, memory: 2 },
  { batches: 20, depth: 2, exactFrom: 11, memory: 2 },
  { batches: 30, depth: 3, exactFrom: 12, memory: 2 },
  { batches: 40, depth: 3, exactFrom: 12, memory: 3 },
  { batches: 50, depth: 3, exactFrom: 12, memory: 3 },
  { batches: 50, depth: 4, exactFrom: 13, memory: 4 },
];
