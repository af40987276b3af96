import type { Reason } from './reasons';

/** Points for each unit of a rule's measure. A rule that is left out is not used. */
export type Weights = Readonly<Partial<Record<Reason, number>>>;

/** The cats' weights by the number of columns, from `npm run tune`. */
const CAT_WEIGHTS: Readonly<Record<number, Weights | undefined>> = {
  4: { closeGap: 1, blockAhead: 19, keepLine: 9, keepLanes: 1, avoidEdge: 12 },
  10: { closeGap: 6, blockAhead: 23, keepLine: 17, keepLanes: 5, nearMouse: 1 },
  12: { closeGap: 4, blockAhead: 23, keepLine: 20, keepLanes: 6, nearMouse: 1, avoidEdge: 7 },
  14: { closeGap: 8, blockAhead: 22, keepLine: 20, keepLanes: 6, nearMouse: 1, avoidEdge: 7 },
  16: { closeGap: 6, blockAhead: 23, keepLine: 21, keepLanes: 7, nearMouse: 1, avoidEdge: 2 },
};

const USUAL_CAT_WEIGHTS: Weights = {
  closeGap: 8,
  blockAhead: 16,
  keepLine: 16,
  keepLanes: 13,
  farFromMouse: 1,
};

export function catWeights(columns: number): Weights {
  return CAT_WEIGHTS[columns] ?? USUAL_CAT_WEIGHTS;
}
