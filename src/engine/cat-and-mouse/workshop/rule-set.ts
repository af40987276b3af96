import { catMoves, type Board, type Pieces, type PieceMove } from '../rules/board';
import { measureOf, trialOf, type Card } from './cards';

export const MODES = ['priority', 'points'] as const;
export type Mode = (typeof MODES)[number];

/** The most points for a rule: enough to outweigh all other rules if those have up to 100. */
export const MAX_POINTS = 9999;

export interface Rule {
  readonly card: Card;
  /** The weight of the card's score, from 1 to `MAX_POINTS`. Not used in priority mode. */
  readonly points: number;
}

/**
 * In priority mode, each rule only breaks the ties that the rules before it leave. In points mode,
 * the move with the highest total is played. Remaining ties go to the first in reading order.
 */
export interface RuleSet {
  readonly mode: Mode;
  readonly rules: readonly Rule[];
}

export interface ScoredMove {
  readonly move: PieceMove;
  /** The points that each rule gives the move. In priority mode they are unweighted. */
  readonly points: readonly number[];
  readonly total: number;
}

/** Every cat move with each rule's points for it, starting with the move that the rules play. */
export function scoreMoves(board: Board, pieces: Pieces, { mode, rules }: RuleSet): ScoredMove[] {
  const scored = catMoves(board, pieces).map((move) => {
    const trial = trialOf(board, pieces, move);
    const points = rules.map(
      // Adding zero turns -0 into 0.
      (rule) => measureOf(rule.card)(trial) * (mode === 'points' ? rule.points : 1) + 0,
    );
    return { move, points, total: points.reduce((sum, part) => sum + part, 0) };
  });
  return scored.sort((a, b) => {
    if (mode === 'points') return b.total - a.total;
    const decider = a.points.findIndex((points, rule) => points !== b.points[rule]);
    return decider < 0 ? 0 : b.points[decider] - a.points[decider];
  });
}

/** A faster way to get the first move of `scoreMoves`: one verdict needs it over 10,000 times. */
export function chooseCatMove(board: Board, pieces: Pieces, { mode, rules }: RuleSet): PieceMove {
  let trials = catMoves(board, pieces).map((move) => trialOf(board, pieces, move));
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
  return trials[scores.indexOf(Math.max(...scores))].move;
}
