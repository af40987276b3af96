import type { Method } from './self-play';

export const BATCH_GAMES = 2000;

/** Plays batches of games with the weights of the generation before, then fits new weights. */
export interface Generation extends Method {
  readonly batches: number;
  /** How many generations' games the fit uses, this one's included. Older ones are too weak. */
  readonly memory: number;
}

/** Early searches know nothing, so their generations learn from results. Those are noisier. */
export const SCHEDULE: readonly Generation[] = [
  { batches: 3, depth: 2, exactFrom: 8, lambda: 1, memory: 1 },
  { batches: 4, depth: 2, exactFrom: 10, lambda: 0.97, memory: 1 },
  { batches: 6, depth: 2, exactFrom: 10, lambda: 0.93, memory: 1 },
  { batches: 10, depth: 2, exactFrom: 11, lambda: 0.9, memory: 2 },
  { batches: 15, depth: 2, exactFrom: 11, lambda: 0.85, memory: 2 },
  { batches: 25, depth: 2, exactFrom: 11, lambda: 0.8, memory: 2 },
  { batches: 30, depth: 3, exactFrom: 12, lambda: 0.8, memory: 2 },
  { batches: 35, depth: 4, exactFrom: 13, lambda: 0.8, memory: 2 },
  { batches: 20, depth: 6, exactFrom: 14, lambda: 0.8, memory: 2 },
  { batches: 30, depth: 6, exactFrom: 14, lambda: 0.8, memory: 3 },
];
