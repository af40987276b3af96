// The opponents that are made of workshop cards. The heaviest card gives each its habit.
import type { CardLevel } from '../../core/engine';
import type { Card } from '../workshop/cards';
import { MAX_POINTS, type RuleSet } from '../workshop/rule-set';
import { byPoints } from '../workshop/presets';

function inOrder(...cards: Card[]): RuleSet {
  return { mode: 'priority', rules: cards.map((card) => ({ card, points: 1 })) };
}

/** Outweighs all of the small cards together, and is outweighed by `MAX_POINTS`. */
const HEAVY = 500;

export const CARD_OPPONENTS: Readonly<Record<CardLevel, RuleSet>> = {
  nosy: inOrder('blockAhead', 'blockEscape', 'rearCat', 'farFromMouse'),
  dainty: inOrder('avoidEdge', 'blockEscape', 'sideBySide', 'closeGap', 'keepLanes'),
  patch: inOrder('closeGap', 'blockEscape', 'keepLanes', 'farthestCat'),
  nanny: byPoints({
    blockEscape: HEAVY,
    rearCat: MAX_POINTS,
    keepLanes: 8,
    stayInReach: 8,
    holdEdge: 6,
    towardMiddle: 5,
  }),
  skipper: byPoints({ holdEdge: HEAVY, closeGap: 1, rearCat: 5, keepLanes: 3, towardMiddle: 3 }),
  shadow: byPoints({
    blockEscape: HEAVY,
    stayInReach: MAX_POINTS,
    closeGap: 3,
    rearCat: 3,
    keepLanes: 5,
    towardMiddle: 3,
    sideBySide: 2,
  }),
};

export function isCardLevel(level: string): level is CardLevel {
  return Object.hasOwn(CARD_OPPONENTS, level);
}
