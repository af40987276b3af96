// The reasons that the app gives for or against a move. Each is worked out from the board alone.
import type { Move, Position, Square } from '../core/types';

/** What a move achieves. A gap is a free path for the mouse to the row of the rearmost cat. */
export const MERITS = [
  'onlyMove', // There was no other move.
  // The cats
  'trapMouse', // The mouse cannot move.
  'tooLate', // After any move the mouse gets through, if it runs.
  'closeGap', // There was a gap, and now there is none.
  'blockEscape', // The mouse was two steps from getting through, and now needs more.
  'formFence', // The cats stand in one row, and the mouse is below it.
  'guardGap', // There is a gap, but a cat can close it after any step of the mouse.
  'blockAhead', // The cat stands diagonally above the mouse.
  'keepClosed', // There is no gap, while another move would have left one.
  'keepLine', // A rearmost cat catches up with the others.
  'keepLanes', // Each cat is in its own two columns.
  'nearMouse', // The cat comes a column nearer to the mouse.
  'farFromMouse', // The cat goes a column farther from it.
  // The mouse
  'escape', // It reaches the top row.
  'stopCats', // No cat can move.
  'slipThrough', // It goes up, and no cat can stop it any more.
  'openWay', // There is a gap, and after any cat move there is still one.
  'forceGap', // There is no gap, but every cat move opens one.
  'runForGap', // It is a step nearer to getting through.
  'blockCat', // It stands on a square to which a cat could have moved.
  'keepRoom', // It cannot be trapped at once, as it could after another move.
  'pressForward', // It goes up.
  'stayCentral', // It comes nearer to the middle.
  'stepBack', // It goes down.
  // Reversi
  'finishAhead', // The game ends, and the mover has more discs.
  'takeCorner',
  'forcePass',
  'saveCorner', // The other side could have taken a corner, and now can take none.
  'wedge', // On an edge, between two discs of the other side.
  'lastInRegion', // Near the end, it fills an empty square that has no empty neighbour.
  'safeDiscs', // More of the mover's discs can never be flipped.
  'oddRegion', // Near the end, it plays into a region of an odd number of empty squares.
  'fewestReplies', // No move leaves the other side fewer moves, and some leave more.
  'quietMove', // No flipped disc touches an empty square.
  'takeMoves', // The other side can no longer play on some squares, and has fewer moves in all.
  'keepCorners', // The other side can take no corner, as it could after another move.
  'takeEdge',
  'fewFlips', // No move flips fewer discs, and some flip more.
  'gainMoves', // The mover has more squares to play on than before.
  'avoidCorners', // It is not beside an empty corner, as another move is.
] as const;

/** What is wrong with a move. A fault is named only if another move would have avoided it. */
export const FAULTS = [
  // The cats
  'allowEscape', // No cat can stop the mouse any more.
  'openGap', // There was no gap, and now there is one.
  'leaveGap', // There was a gap, and there still is.
  'passMouse', // The cat goes below the mouse.
  'runAhead', // The cat is two rows or more ahead of the rearmost.
  'leaveLane', // The cat leaves its own two columns.
  // The mouse
  'deadEnd', // The cats can trap it at once.
  'missGap', // There was a gap, and it is no nearer to getting through.
  'giveGround', // It goes down.
  // Reversi
  'giveCorner', // The other side can take a corner that it could not take before.
  'missCorner', // A corner could have been taken.
  'besideCorner', // It is next to an empty corner.
  'allowWedge', // The other side can play on an edge, between this disc and another of the mover's.
  'evenRegion', // Near the end, it plays into an even region, though an odd one was open.
  'moreReplies', // It leaves the other side at least two more moves than another move does.
] as const;

export type Merit = (typeof MERITS)[number];
export type Fault = (typeof FAULTS)[number];
export type Reason = Merit | Fault;

/** Something to draw on the board. */
export type Mark =
  | { readonly kind: 'path'; readonly squares: readonly Square[] }
  | { readonly kind: 'arrow'; readonly from: Square; readonly to: Square }
  | { readonly kind: 'good' | 'bad' | 'gap'; readonly square: Square };

export interface Explanation<R extends Reason = Reason> {
  readonly reason: R;
  /** Marks for the board after the move. Shown before it, they may give the move away. */
  readonly marks: readonly Mark[];
}

/**
 * Finds the most important merit or fault of a legal move. It does not judge the move: a blunder
 * may have a merit, and the best move a fault.
 */
export interface Explainer {
  merit(before: Position, move: Move): Explanation<Merit> | null;
  fault(before: Position, move: Move): Explanation<Fault> | null;
}

export function because<R extends Reason>(reason: R, ...marks: Mark[]): Explanation<R> {
  return { reason, marks };
}

export function marked(kind: 'good' | 'bad' | 'gap', squares: readonly Square[]): Mark[] {
  return squares.map((square) => ({ kind, square }));
}
