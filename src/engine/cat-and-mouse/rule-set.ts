import { catHops, type Board, type Pieces, type Hop } from './board';
import { measureOf, trialOf, type Card } from './cards';

export const MODES = ['priority', 'points'] as const;
export type Mode = (typeof MODES)[number];

/** Enough for one rule to outweigh all others that have up to a hundred. */
export const MAX_POINTS = 9999;

export interface Rule {
  readonly card: Card;
  /** For each unit of the card's measure, from 1 to `MAX_POINTS`. Not used in priority mode. */
  readonly points: number;
}

/**
 * By priority, each rule only decides between the moves that those before it like best. By points,
 * the move with the highest total is played. Of equal moves, the first in reading order is.
 */
export interface RuleSet {
  readonly mode: Mode;
  readonly rules: readonly Rule[];
}

export interface ScoredHop {
  readonly hop: Hop;
  /** What each rule gives the move. In priority mode, its card's plain measure. */
  readonly points: readonly number[];
  readonly total: number;
}

/** Every cat move with each rule's points for it, starting with the move that the rules play. */
export function scoreHops(board: Board, pieces: Pieces, { mode, rules }: RuleSet): ScoredHop[] {
  const scored = catHops(board, pieces).map((hop) => {
    const trial = trialOf(board, pieces, hop);
    const points = rules.map(
      // Adding zero turns -0 into 0.
      (rule) => measureOf(rule.card)(trial) * (mode === 'points' ? rule.points : 1) + 0,
    );
    return { hop, points, total: points.reduce((sum, part) => sum + part, 0) };
  });
  return scored.sort((a, b) => {
    if (mode === 'points') return b.total - a.total;
    const decider = a.points.findIndex((points, rule) => points !== b.points[rule]);
    return decider < 0 ? 0 : b.points[decider] - a.points[decider];
  });
}

/** The first move of `scoreSteps`, with less work: one verdict asks for it over 10,000 times. */
export function chooseHop(board: Board, pieces: Pieces, { mode, rules }: RuleSet): Hop {
  let trials = catHops(board, pieces).map((hop) => trialOf(board, pieces, hop));
  let scores = trials.map(() => 0);
  for (const { card, points } of rules) {
    if (trials.length === 1) break;
    const measure = measureOf(card);
    for (let at = 0; at < trials.length; at++) scores[at] += points * measure(trials[at]);
    if (mode === 'points') continue;
    const best = Math.max(...scores);
    trials = trials.filter((_, at) => scores[at] === best);
    scores = trials.map(() => 0);
  }
  return trials[scores.indexOf(Math.max(...scores))].hop;
}
