import type { MoveValue, Value } from './brain';
import { sameMove } from './notation';
import type { Move, Outcome, Side } from './types';

/** How a review analyses each position: a whole game takes a few seconds, and always gets the same verdict. */
export const REVIEW_EFFORT = { timeMs: 120, repeatable: true } as const;

/** A smaller loss of score is within the error of a short search, or not worth a remark. */
const MISTAKE_MARGIN = 6;
/** Estimates this close to the best cannot be told from it. */
const ESTIMATE_MARGIN = 1;

/** One played move beside the best one. */
export interface Assessment {
  /** Counted from 1. */
  readonly number: number;
  readonly side: Side;
  readonly played: MoveValue;
  readonly best: MoveValue;
  readonly mistake: boolean;
}

export type Summary =
  | { readonly kind: 'missedWin' | 'missedDraw' | 'costliest' | 'decided'; readonly at: Assessment }
  | { readonly kind: 'neverWinning' | 'noWinFound' | 'clean' };

export function valueOf(move: Move, values: readonly MoveValue[]): MoveValue {
  const value = values.find((candidate) => sameMove(candidate.move, move));
  if (!value) throw new Error('Every legal move must have a value.');
  return value;
}

export function isProvenWin(value: Value): boolean {
  return value.proven && value.score > 0;
}

function spoilsResult(best: Value, played: Value): boolean {
  return best.proven && played.proven && Math.sign(played.score) < Math.sign(best.score);
}

function lossOf({ best, played }: Pick<Assessment, 'best' | 'played'>): number {
  return best.score - played.score;
}

/** `values` holds every legal move, best first. */
export function assess(
  number: number,
  side: Side,
  move: Move,
  values: readonly MoveValue[],
): Assessment {
  const [best, played] = [values[0], valueOf(move, values)];
  const mistake = spoilsResult(best, played) || lossOf({ best, played }) >= MISTAKE_MARGIN;
  return { number, side, played, best, mistake };
}

export function isAsGoodAsBest(move: Move, values: readonly MoveValue[]): boolean {
  const [best, played] = [values[0], valueOf(move, values)];
  return best.proven
    ? played.proven && played.score === best.score
    : lossOf({ best, played }) <= ESTIMATE_MARGIN;
}

/** The one thing most worth telling `side` about a fully assessed game. */
export function summarise(
  assessments: readonly Assessment[],
  side: Side,
  outcome: Outcome | null,
): Summary {
  const own = assessments.filter((assessment) => assessment.side === side);
  const spoiled = assessments.filter(({ best, played }) => spoilsResult(best, played));
  const costliest = own.filter(({ mistake }) => mistake).sort((a, b) => lossOf(b) - lossOf(a))[0];

  if (outcome?.winner === side) {
    const gift = spoiled.findLast((assessment) => assessment.side !== side);
    if (gift) return { kind: 'decided', at: gift };
    return costliest ? { kind: 'costliest', at: costliest } : { kind: 'clean' };
  }
  const ownSpoiled = spoiled.filter((assessment) => assessment.side === side);
  const missedWin = ownSpoiled.findLast(({ best }) => best.score > 0);
  if (missedWin) return { kind: 'missedWin', at: missedWin };
  const missedDraw = ownSpoiled.at(-1);
  if (missedDraw) return { kind: 'missedDraw', at: missedDraw };
  if (costliest) return { kind: 'costliest', at: costliest };
  // A game that was broken off, or lost on time, may have been going well.
  if (
    !outcome ||
    outcome.ending === 'time' ||
    own.length === 0 ||
    own.some(({ best }) => isProvenWin(best))
  )
    return { kind: 'clean' };
  return { kind: own.every(({ best }) => best.proven) ? 'neverWinning' : 'noWinFound' };
}
