import type { Card } from './cards';
import { MAX_POINTS, type RuleSet } from './rule-set';

/** The three rules that are usually given with this programming exercise. */
export const CLASSIC_RULES: RuleSet = {
  mode: 'priority',
  rules: [
    { card: 'twoRows', points: 30 },
    { card: 'keepLanes', points: 10 },
    { card: 'farthestCat', points: 1 },
  ],
};

/** Rules by points. `blockEscape` outweighs the rest, unless it is given points of its own. */
export function byPoints(points: Partial<Record<Card, number>>): RuleSet {
  const entries = Object.entries({ blockEscape: MAX_POINTS, ...points }) as [Card, number][];
  return { mode: 'points', rules: entries.map(([card, points]) => ({ card, points })) };
}

// The points come from `npm run tune`.
const NARROW = byPoints({ closeGap: 1, blockAhead: 5, rearCat: 1, keepLanes: 1, avoidEdge: 7 });
const USUAL = byPoints({
  closeGap: 9,
  rearCat: 28,
  keepLanes: 28,
  stayInReach: 31,
  holdEdge: 24,
  towardMiddle: 13,
  avoidEdge: 10,
});
const WIDE = byPoints({
  closeGap: 5,
  blockAhead: 19,
  rearCat: 17,
  keepLanes: 6,
  nearMouse: 1,
  avoidEdge: 2,
});

/** The rules that the Strategy cats play by on a board of this width. */
export function ourRules(columns: number): RuleSet {
  return columns <= 4 ? NARROW : columns <= 8 ? USUAL : WIDE;
}
