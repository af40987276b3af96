// The exact null-window search for a dozen empty squares or so. Scores are in discs.
import { bitAt, bitsOf, CORNERS, count, firstSquare } from './discs';
import { evaluate } from './evaluation';
import { quadrantOf, solveByParity } from './last-squares';
import { MOVE_BYTES } from './layout';
import { append, listedFlips, listedSquare, listFor, takeBest } from './move-list';
import { flipsOf, legalMoves, withMove } from './moves';
import { countNode } from './nodes';
import { finalDiscs, INFINITE, NO_MOVE } from './score';
import { scoreCeiling } from './stability';
import { cacheEntry, claim, holds, lowerBound, narrow, storedMove, upperBound } from './table';

export const MIN_SOLVER_EMPTIES = 4;
/** Up to here, ordering by replies costs more than it saves. */
const PARITY_EMPTIES = 6;
/** From here, the evaluation orders well enough to pay for itself. */
const EVALUATION_EMPTIES = 12;
// Priorities are in the evaluation's unit.
export const REPLY_COST = 100;
const ODD_QUADRANT_BONUS = 30;
const CORNER_BONUS = 40;
const FIRST = 1 << 20;

/** The replies a move leaves, corners twice. Few replies make a small tree, often a good move. */
// @inline
export function weightedReplies(next: v128, moved: v128): i32 {
  const replies = legalMoves(next, moved);
  return count(replies) + count(replies & CORNERS);
}

// @inline
function priorityOf(next: v128, moved: v128, square: i32, empties: i32, odd: u64): i32 {
  const cost = weightedReplies(next, moved) * REPLY_COST;
  if (empties >= EVALUATION_EMPTIES) return -cost - evaluate(next, moved);
  countNode();
  const bit = bitAt(square);
  return count(bit & odd) * ODD_QUADRANT_BONUS + count(bit & CORNERS) * CORNER_BONUS - cost;
}

export function solve(own: v128, other: v128, alpha: i32, empty: u64, odd: u64): i32 {
  const empties = count(empty);
  if (empties <= PARITY_EMPTIES) return solveByParity(own, other, alpha, empty, odd);
  countNode();
  const ownBits = bitsOf(own);
  const otherBits = bitsOf(other);
  const entry = cacheEntry(ownBits, otherBits);
  const moves = legalMoves(own, other);
  let knownMove = NO_MOVE;
  if (holds(entry, ownBits, otherBits)) {
    if (lowerBound(entry) > alpha) return lowerBound(entry);
    if (upperBound(entry) <= alpha) return upperBound(entry);
    knownMove = storedMove(entry);
  }
  const ceiling = scoreCeiling(otherBits, empty, alpha);
  if (ceiling <= alpha) return ceiling;
  if (moves == 0) {
    if (legalMoves(other, own) == 0) return finalDiscs(own, other);
    return -solve(other, own, ~alpha, empty, odd);
  }

  const list = listFor(empties);
  let end = list;
  if (count(moves) == 1) knownMove = firstSquare(moves);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = firstSquare(rest);
    const flips = flipsOf(own, other, square);
    const priority =
      square == knownMove
        ? FIRST
        : priorityOf(v128.xor(other, flips), withMove(own, flips, square), square, empties, odd);
    end = append(end, square, flips, priority);
  }

  let best = -INFINITE;
  let square = NO_MOVE;
  for (let tried = list; tried < end && best <= alpha; tried += MOVE_BYTES) {
    const move = takeBest(list, end);
    const flips = listedFlips(move);
    square = listedSquare(move);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    best = max(best, -solve(next, moved, ~alpha, empty ^ bitAt(square), odd ^ quadrantOf(square)));
  }
  if (!holds(entry, ownBits, otherBits)) claim(entry, ownBits, otherBits);
  narrow(entry, alpha, alpha + 1, best, square);
  return best;
}
