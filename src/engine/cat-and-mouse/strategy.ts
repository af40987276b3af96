import { afterStep, catSteps, mouseSteps, type Board, type Pieces, type Step } from './board';
import { reachOf } from './paths';
import type { Reason } from './reasons';

export function chooseByRules(
  board: Board,
  pieces: Pieces,
  catsToMove: boolean,
): { move: Step; reason: Reason } {
  const steps = catsToMove ? catSteps(board, pieces) : mouseSteps(board, pieces);
  const path = (step: Step): number =>
    Math.min(99, reachOf(board, afterStep(pieces, step)).stepsToFreedom);
  const [move, second] = steps.sort((a, b) => (path(a) - path(b)) * (catsToMove ? -1 : 1));
  if (steps.length === 1) return { move, reason: 'onlyMove' };
  if (path(move) === path(second))
    return { move, reason: catsToMove ? 'keepLine' : 'pressForward' };
  return { move, reason: catsToMove ? 'closeGap' : 'runForGap' };
}
