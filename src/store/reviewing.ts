import { opponentOf } from '../engine/games';
import { assess, summarise, type Assessment, type Summary } from '../engine/review';
import type { Side } from '../engine/types';
import { computerSide, outcomeOf } from './match';
import { matchOf, rulesOf, type State, type Walk } from './state';

/** One for each move of the game; null where the review has not got to it. */
export function assessmentsOf(state: State): (Assessment | null)[] {
  return matchOf(state).undoStack.map(({ before, move }, ply) => {
    const values = state.review?.values[ply];
    return values ? assess(ply + 1, before.turn, move, values) : null;
  });
}

/** From 0 to 1. */
export function reviewProgress({ review }: State): number {
  return review ? review.values.filter(Boolean).length / review.values.length : 0;
}

/** The review speaks to the user; between two players, to the one who lost. */
export function reviewedSide(state: State): Side {
  const match = matchOf(state);
  const other = computerSide(match) ?? outcomeOf(match)?.winner;
  return other ? opponentOf(rulesOf(state), other) : match.setup.first;
}

export function summaryOf(state: State): Summary | null {
  if (reviewProgress(state) < 1) return null;
  const assessments = assessmentsOf(state).filter((assessment) => assessment !== null);
  return summarise(assessments, reviewedSide(state), outcomeOf(matchOf(state)));
}

export function isAtEnd(state: State, walk: Walk): boolean {
  return walk.branch === null && walk.line.undoStack.length === matchOf(state).undoStack.length;
}

/** The mistake under discussion: the summary's at the end, else the move just shown. */
export function shownMistake(state: State): Assessment | null {
  const { study } = state;
  if (study?.kind !== 'walk' || study.branch !== null || study.retry || !state.review) return null;
  if (isAtEnd(state, study)) {
    const summary = summaryOf(state);
    return summary && 'at' in summary && summary.kind !== 'decided' ? summary.at : null;
  }
  const assessment = assessmentsOf(state)[study.line.undoStack.length - 1];
  return assessment?.mistake ? assessment : null;
}
