// In Reversi a move is judged by how many discs it costs.
import type { Value } from '../core/engine';
import { DEFAULT_SIZE, sameSize } from '../core/notation';
import type { AnalysisDefinition, Grade } from '../definition';
import { namedContinuations, nameOfOpening } from './openings/openings';
import { playInPlace } from './rules/in-place';
import { unreachableSquare } from './rules/reachable';
import { symmetryToF5 } from './rules/symmetry';

/** The fewest discs that a move of each grade costs. */
const DISCS: Readonly<Record<Grade, number>> = { slip: 4, mistake: 6, blunder: 12 };
/** An estimate within this many discs of the best one counts as equally good. */
const ESTIMATE_MARGIN = 1;

const points = ({ score }: Value): number => Math.sign(score) * Math.round(Math.abs(score));
const resultOf = (value: Value): number => Math.sign(points(value));

function spoilsResult(best: Value, played: Value): boolean {
  return best.proven && resultOf(played) < resultOf(best);
}

export const analysis: AnalysisDefinition = {
  searchMs: [200, 2000, 20_000],
  // With more empty squares, proving every move would take hours. Only 8×8 has the fast kernel.
  solvableEmpties: (size, degraded) => (sameSize(size, DEFAULT_SIZE) && !degraded ? 30 : 20),
  points,
  isBehind: (value) => (value.proven ? value.score < 0 : points(value) <= -DISCS.slip),
  isClose: ({ score }) => score > -DISCS.mistake,
  isSettled: (values) => values.every(({ proven }) => proven),
  spoilsResult,
  assess(best, played) {
    const cost = points(best) - points(played);
    const size = spoilsResult(best, played) ? Math.max(cost, DISCS.mistake) : cost;
    const grade = (['blunder', 'mistake', 'slip'] as const).find((name) => size >= DISCS[name]);
    return { cost, grade: grade ?? null };
  },
  judgeRetry(best, played, tried) {
    const gain = points(tried) - points(played);
    if (gain <= 0) return 'noBetter';
    const margin = best.proven ? 0 : ESTIMATE_MARGIN;
    if (points(best) - points(tried) <= margin) return 'best';
    const wasAtStake = resultOf(played) < resultOf(best);
    if (wasAtStake && resultOf(tried) === resultOf(best)) return 'restores';
    return gain > margin ? 'better' : 'noBetter';
  },
  stageOf: ({ cells }) => cells.filter(Boolean).length,
  playInPlace,
  openingName: nameOfOpening,
  continuations: (position) =>
    sameSize(position.size, DEFAULT_SIZE) ? namedContinuations(position) : [],
  bookSymmetry: symmetryToF5,
  unreachableSquare,
};
