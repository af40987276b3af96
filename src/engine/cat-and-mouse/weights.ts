import type { Reason } from './reasons';

/** Points for each unit of a rule's measure. A rule that is left out is not used. */
export type Weights = Readonly<Partial<Record<Reason, number>>>;

// The cats' weights come from `npm run tune`.
const NARROW: Weights = { closeGap: 1, blockAhead: 5, keepLine: 1, keepLanes: 1, avoidEdge: 7 };
const USUAL: Weights = { closeGap: 6, blockAhead: 12, keepLine: 11, keepLanes: 9, farFromMouse: 1 };
const WIDE: Weights = {
  closeGap: 5,
  blockAhead: 19,
  keepLine: 17,
  keepLanes: 6,
  nearMouse: 1,
  avoidEdge: 2,
};

export function catWeights(columns: number): Weights {
  return columns <= 4 ? NARROW : columns <= 8 ? USUAL : WIDE;
}
