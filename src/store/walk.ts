import { sameMove } from '../engine/notation';
import { isAsGoodAsBest } from '../engine/review';
import type { Move } from '../engine/types';
import { advance, seek } from './line';
import { matchOf, reviewedValues, rulesOf, shownLine, type State, type Walk } from './state';

/** Shows the game as played after `ply` moves. Its end is the game itself, unless under review. */
export function walkTo(state: State, ply: number): State {
  const match = matchOf(state);
  const last = match.undoStack.length;
  if (ply >= last && !state.review) return { ...state, study: null };
  const played = { board: match.board, undoStack: match.undoStack, redoStack: [] };
  const line = seek(rulesOf(state), played, Math.max(0, Math.min(ply, last)));
  return { ...state, objection: null, study: { kind: 'walk', line, branch: null } };
}

/** One move back or forward, along the line that is shown. */
export function walkBy(state: State, step: 1 | -1): State {
  const { study } = state;
  if (study?.kind === 'puzzle') return state;
  const ply = shownLine(state).undoStack.length + step;
  if (!study || study.branch === null || ply <= study.branch) return walkTo(state, ply);
  if (step > study.line.redoStack.length) return state;
  return {
    ...state,
    study: { kind: 'walk', branch: study.branch, line: seek(rulesOf(state), study.line, ply) },
  };
}

export function playInWalk(state: State, walk: Walk, move: Move): State {
  const ply = walk.line.undoStack.length;
  const values = walk.retry === 'asked' ? reviewedValues(state) : null;
  if (values && !isAsGoodAsBest(move, values)) return { ...state, objection: 'notBest' };
  const asPlayed = matchOf(state).undoStack[ply];
  if (walk.branch === null && asPlayed && sameMove(asPlayed.move, move))
    return walkTo(state, ply + 1);
  const line = advance(rulesOf(state), walk.line, move);
  return {
    ...state,
    study: { kind: 'walk', line, branch: walk.branch ?? ply, ...(values && { retry: 'found' }) },
  };
}
