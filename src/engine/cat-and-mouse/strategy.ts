import { afterStep, mouseSteps, type Board, type Pieces, type Step } from './board';
import { freePathLength } from './paths';
import { ourRules } from './presets';
import { chooseStep } from './rule-set';

/** The mouse's rules of thumb, each overriding those below it. More points are better. */
function scoreMouseStep(board: Board, before: Pieces, step: Step): number {
  const { row, column } = board;
  const after = afterStep(before, step);
  const pathToTop = freePathLength(board, after) + Math.min(row[after.cats[0]], row[step.to]);
  return (
    // 1. Take the shortest free path to the top.
    -1000 * Math.min(pathToTop, row.length) +
    // 2. Keep two ways out, so that one cat move cannot trap you.
    100 * Math.min(mouseSteps(board, after).length, 2) +
    // 3. Go up.
    -10 * row[step.to] +
    // 4. Stay near the middle.
    -Math.abs(column[step.to] - (board.columns - 1) / 2)
  );
}

/** The move of the rules of thumb; of equals, the first in reading order. */
export function chooseByRules(board: Board, pieces: Pieces, catsToMove: boolean): Step {
  if (catsToMove) return chooseStep(board, pieces, ourRules(board.columns));
  const steps = mouseSteps(board, pieces);
  const scores = steps.map((step) => scoreMouseStep(board, pieces, step));
  return steps[scores.indexOf(Math.max(...scores))];
}
