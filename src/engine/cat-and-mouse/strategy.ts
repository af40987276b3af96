import {
  afterStep,
  catSteps,
  driftOf,
  mouseSteps,
  type Board,
  type Pieces,
  type Step,
} from './board';
import { freePathLength, UNSTOPPABLE_STEPS } from './paths';
import type { Reason } from './reasons';
import { catWeights, type Weights } from './weights';

/** What each rule makes of one move: more is better. */
export type Measures = Readonly<Partial<Record<Reason, number>>>;

/** A longer free path counts as none. */
const LONG_PATH = 12;
/** More than all other rules can add up to. */
const OVERRIDING = 100_000;

/**
 * The cats' rules of thumb. They look at a move and the position just after it, never at a reply.
 * The first rule overrides the rest, which are added up with the points in `weights.ts`.
 *
 * 1. Trap the mouse if you can, and never leave it a free path of one or two steps.
 * 2. Leave no free path at all, or the longest one.
 * 3. Stand in front of the mouse: take away its upward steps.
 * 4. Move a cat from the back.
 * 5. Keep each cat in its own two columns. One stray is a small fault; two count four times as much.
 * 6. Advance far from the mouse.
 *
 * That is all on 6 and 8 columns. Other boards trade rule 6 for staying off the edge, and wider ones
 * also advance near the mouse.
 */
export function measureCatStep(board: Board, before: Pieces, step: Step): Measures {
  const { row, column } = board;
  const after = afterStep(before, step);
  const { mouse } = after;
  const path = freePathLength(board, after);
  const exits = mouseSteps(board, after);
  return {
    blockEscape: Math.min(path, UNSTOPPABLE_STEPS + 1) + (exits.length === 0 ? 1 : 0),
    closeGap: Math.min(path, LONG_PATH),
    blockAhead: -exits.filter(({ to }) => row[to] < row[mouse]).length,
    keepLine: -row[step.from],
    keepLanes: -(driftOf(board, after.cats) ** 2),
    farFromMouse: Math.abs(column[step.to] - column[mouse]),
    nearMouse: -Math.abs(column[step.from] - column[mouse]),
    avoidEdge: column[step.to] === 0 || column[step.to] === board.columns - 1 ? -1 : 0,
  };
}

/**
 * The mouse's rules of thumb, each overriding those below it.
 *
 * 1. Take the shortest free path to the top.
 * 2. Keep two ways out, so that one cat move cannot trap you.
 * 3. Go up.
 * 4. Stay near the middle.
 */
function measureMouseStep(board: Board, before: Pieces, step: Step): Measures {
  const { row, column } = board;
  const after = afterStep(before, step);
  const pathToTop = freePathLength(board, after) + Math.min(row[after.cats[0]], row[step.to]);
  return {
    runForGap: -Math.min(pathToTop, row.length),
    keepRoom: Math.min(mouseSteps(board, after).length, 2),
    pressForward: -row[step.to],
    stayCentral: -Math.abs(column[step.to] - (board.columns - 1) / 2),
  };
}

const MOUSE_WEIGHTS: Weights = { runForGap: 1000, keepRoom: 100, pressForward: 10, stayCentral: 1 };

/** Adds the cats' first rule, which is the same on every board, to tuned weights. */
export function withBlocking(weights: Weights): Weights {
  return { blockEscape: OVERRIDING, ...weights };
}

/** The move with the most points; of equals, the first in reading order. */
export function chooseByRules(
  board: Board,
  pieces: Pieces,
  catsToMove: boolean,
): { move: Step; reason: Reason } {
  const [stepsOf, measure, weights] = catsToMove
    ? [catSteps, measureCatStep, withBlocking(catWeights(board.columns))]
    : [mouseSteps, measureMouseStep, MOUSE_WEIGHTS];
  const rules = Object.keys(weights) as Reason[];
  const [best, ...others] = stepsOf(board, pieces)
    .map((step) => {
      const measures = measure(board, pieces, step);
      const points = rules.map((rule) => (weights[rule] ?? 0) * (measures[rule] ?? 0));
      return { step, points, total: points.reduce((sum, part) => sum + part) };
    })
    .sort((a, b) => b.total - a.total);

  // A runner-up that every rule rates the same explains nothing, so the next one stands in.
  for (const other of others) {
    const leads = best.points.map((points, rule) => points - other.points[rule]);
    const lead = Math.max(...leads);
    if (lead > 0) return { move: best.step, reason: rules[leads.indexOf(lead)] };
  }
  return { move: best.step, reason: others.length === 0 ? 'onlyMove' : 'anyMove' };
}
