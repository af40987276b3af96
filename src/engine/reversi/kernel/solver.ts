// The exact null-window search for a dozen empty squares or so. Scores are in discs.
import { bitAt, bitsOf, count, emptyBits, firstSquare } from './discs';
import { quadrantOf, solveByParity } from './last-squares';
import { MOVE_BYTES } from './layout';
import { append, listedFlips, listedReplies, listedSquare, listFor, takeBest } from './move-list';
import { flipsOf, legalMoves, withMove } from './moves';
import { countNode } from './nodes';
import { quickPriority } from './priority';
import { finalDiscs, INFINITE, NO_MOVE } from './score';
import { scoreCeiling } from './stability';
import { cacheEntry, claim, holds, lowerBound, narrow, storedMove, upperBound } from './table';

/** With this many empty squares or fewer, ordering by replies costs more than it saves. */
const PARITY_EMPTIES = 6;
export const MIN_SOLVER_EMPTIES = PARITY_EMPTIES + 1;
const FIRST = 1 << 20;

/** `moves` are the legal moves, known from the parent's ordering; `odd` is `oddQuadrants`. */
export function solve(own: v128, other: v128, alpha: i32, moves: u64, odd: u64): i32 {
  countNode();
  const ownBits = bitsOf(own);
  const otherBits = bitsOf(other);
  const entry = cacheEntry(ownBits, otherBits);
  let knownMove = NO_MOVE;
  if (holds(entry, ownBits, otherBits)) {
    if (lowerBound(entry) > alpha) return lowerBound(entry);
    if (upperBound(entry) <= alpha) return upperBound(entry);
    knownMove = storedMove(entry);
  }
  const empty = emptyBits(own, other);
  const ceiling = scoreCeiling(otherBits, empty, alpha);
  if (ceiling <= alpha) return ceiling;
  if (moves == 0) {
    const replies = legalMoves(other, own);
    return replies ? -solve(other, own, ~alpha, replies, odd) : finalDiscs(own, other);
  }

  const empties = count(empty);
  const list = listFor(empties);
  let end = list;
  for (let rest = moves; rest; rest &= rest - 1) {
    countNode();
    const square = firstSquare(rest);
    const flips = flipsOf(own, other, square);
    const moved = withMove(own, flips, square);
    const replies = legalMoves(v128.xor(other, flips), moved);
    const priority = quickPriority(square, bitsOf(moved), empty ^ bitAt(square), replies, odd);
    end = append(end, square, flips, replies, select(FIRST, priority, square == knownMove));
  }

  let best = -INFINITE;
  let square = NO_MOVE;
  for (let tried = list; tried < end && best <= alpha; tried += MOVE_BYTES) {
    const move = takeBest(list, end);
    const flips = listedFlips(move);
    square = listedSquare(move);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    const leftOdd = odd ^ quadrantOf(square);
    const reply =
      empties == MIN_SOLVER_EMPTIES
        ? solveByParity(next, moved, ~alpha, listedReplies(move), leftOdd)
        : solve(next, moved, ~alpha, listedReplies(move), leftOdd);
    best = max(best, -reply);
  }
  if (!holds(entry, ownBits, otherBits)) claim(entry, ownBits, otherBits);
  narrow(entry, alpha, alpha + 1, best, square);
  return best;
}
