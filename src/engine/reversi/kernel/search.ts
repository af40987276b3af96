// Principal-variation search. It serves the endgame too: there the depth equals the empty squares.
// Move ordering and ProbCut are part of it, since each calls the search and is called by it.
import { bitAt, bitsOf, CORNERS, count, emptyBits, firstSquare } from './discs';
import { evaluate } from './evaluation';
import { oddQuadrants } from './last-squares';
import { DEVIATIONS, SQUARES } from './layout';
import { append, listedSquare, listFor, takeBest } from './move-list';
import { flipsOf, legalMoves, withMove } from './moves';
import { countNode, offerToStop } from './nodes';
import { estimatePriority, quickPriority } from './priority';
import { DISC, DISC_BITS, finalDiscs, INFINITE, NO_MOVE } from './score';
import { MIN_SOLVER_EMPTIES, solve } from './solver';
import { scoreCeiling } from './stability';
import { answers, entryToWrite, find, lowerBound, narrow, storedMove, upperBound } from './table';

/** With this many empty squares or fewer, solver.ts is faster: it has cheaper move ordering. */
const SOLVER_EMPTIES = 12;
/** From this depth, looking up every child in the transposition table saves more than it costs. */
const LOOKUP_DEPTH = 14;
const BESIDE_CORNERS: u64 = 0x42c300000000c342;
/** Move ordering stops rating a move once it is this far below `alpha`: it goes last anyway. */
const HOPELESS_DISCS = 10;
/** Certainty runs from 0, which prunes most, to `CERTAIN`, which never prunes. */
export const CERTAIN = 3;
const NO_CUT = i32.MAX_VALUE;

/** Searches one ply, with corners first and the squares beside them last. */
function searchLastPly(own: v128, other: v128, beta: i32, moves: u64): i32 {
  let best = -INFINITE;
  do {
    const safe = moves & ~BESIDE_CORNERS;
    const square = firstSquare(moves & CORNERS ? moves & CORNERS : safe ? safe : moves);
    const flips = flipsOf(own, other, square);
    best = max(best, -evaluate(v128.xor(other, flips), withMove(own, flips, square)));
    moves ^= bitAt(square);
  } while (moves && best < beta);
  return best;
}

/** Enhanced transposition cutoff: the best lower bound that the table gives for any move. */
function bestKnownScore(own: v128, other: v128, moves: u64, depth: i32, certainty: i32): i32 {
  let best = -INFINITE;
  for (; moves; moves &= moves - 1) {
    const square = firstSquare(moves);
    const flips = flipsOf(own, other, square);
    const entry = find(bitsOf(v128.xor(other, flips)), bitsOf(withMove(own, flips, square)));
    if (entry && answers(entry, depth - 1, certainty)) best = max(best, -upperBound(entry));
  }
  return best;
}

/** The score for the side to move: exact between `alpha` and `beta`, and a bound outside. */
export function search(
  own: v128,
  other: v128,
  alpha: i32,
  beta: i32,
  depth: i32,
  certainty: i32,
): i32 {
  // 1. Hand the leaves to the evaluation, and small endgames to the solver.
  const empty = emptyBits(own, other);
  const empties = count(empty);
  const isNullWindow = beta == alpha + 1;
  depth = min(depth, empties);
  const toTheEnd = depth == empties;
  if (depth == 0) return evaluate(own, other);
  offerToStop();
  if (toTheEnd && empties <= SOLVER_EMPTIES) {
    if (isNullWindow && empties >= MIN_SOLVER_EMPTIES) {
      return (
        solve(own, other, alpha >> DISC_BITS, legalMoves(own, other), oddQuadrants(empty)) * DISC
      );
    }
    certainty = CERTAIN;
  }

  // 2. A pass costs no depth, so a search that reaches the end does so in every line.
  countNode();
  const moves = legalMoves(own, other);
  if (moves == 0) {
    if (legalMoves(other, own) == 0) return finalDiscs(own, other) * DISC;
    return -search(other, own, -beta, -alpha, depth, certainty);
  }
  if (depth == 1) {
    const bound = isNullWindow ? probCut(own, other, alpha, depth, empties, certainty) : NO_CUT;
    return bound == NO_CUT ? searchLastPly(own, other, beta, moves) : bound;
  }

  // 3. The table may know the answer, or at least the move to try first. The best line is always
  // searched again, which leaves every move of it in the table.
  const known = find(bitsOf(own), bitsOf(other));
  if (isNullWindow && known && answers(known, depth, certainty)) {
    const lower = lowerBound(known);
    const upper = upperBound(known);
    if (lower >= beta) return lower;
    if (upper <= alpha) return upper;
  }
  let square = known ? storedMove(known) : NO_MOVE;

  // 4. Off the best line, try the cheap ways to decide: stable discs, the table's knowledge of
  // the next positions, and a shallow search.
  if (isNullWindow) {
    if (toTheEnd) {
      const ceiling = scoreCeiling(bitsOf(other), empty, alpha >> DISC_BITS) * DISC;
      if (ceiling <= alpha) return ceiling;
    }
    if (depth >= LOOKUP_DEPTH) {
      const promised = bestKnownScore(own, other, moves, depth, certainty);
      if (promised >= beta) return promised;
    }
    const bound = probCut(own, other, alpha, depth, empties, certainty);
    if (bound != NO_CUT) return bound;
  }

  // 5. Search the moves. The table's move often causes a cutoff, so the others are only sorted
  // if it does not.
  // After the first move, a null window is enough to show that another is no better.
  let best = -INFINITE;
  let bestSquare = NO_MOVE;
  let listEnd: usize = 0;
  for (let left = moves; left && best < beta; left ^= bitAt(square)) {
    const floor = max(alpha, best);
    if (left != moves || square == NO_MOVE) {
      if (!listEnd) listEnd = listMoves(own, other, left, floor, depth, empties);
      square = listedSquare(takeBest(listFor(empties), listEnd));
    }
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    const ceiling = left == moves ? beta : floor + 1;
    let score = -search(next, moved, -ceiling, -floor, depth - 1, certainty);
    if (score >= ceiling && score < beta) {
      score = -search(next, moved, -beta, -floor, depth - 1, certainty);
    }
    if (score > best) {
      best = score;
      bestSquare = square;
    }
  }

  // 6. Remember the result.
  const entry = entryToWrite(bitsOf(own), bitsOf(other), depth, certainty);
  if (entry) narrow(entry, alpha, beta, best, bestSquare);
  return best;
}

/** The depth of the shallow search that rates each move for ordering. */
// @inline
function lookahead(depth: i32, empties: i32): i32 {
  return max(0, depth == empties ? (depth - 20) / 2 : (depth - 9) / 3);
}

/**
 * Fills the list for `empties` with the moves and their priorities, and returns its end. The sooner
 * a good move is tried, the more alpha-beta cuts off.
 */
function listMoves(
  own: v128,
  other: v128,
  moves: u64,
  alpha: i32,
  depth: i32,
  empties: i32,
): usize {
  const plies = lookahead(depth, empties);
  const hopeless = min(INFINITE, HOPELESS_DISCS * DISC - alpha);
  let end = listFor(empties);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = firstSquare(rest);
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    let priority = 0;
    if (count(moves) > 1) {
      priority = plies
        ? -search(next, moved, -INFINITE, hopeless, plies, 0)
        : -evaluate(next, moved);
      if (depth == empties) {
        const replies = legalMoves(next, moved);
        priority = estimatePriority(priority - alpha);
        priority += quickPriority(square, bitsOf(moved), emptyBits(next, moved), replies, 0);
      }
    }
    end = append(end, square, flips, 0, priority);
  }
  return end;
}

/** Odd and even depths judge differently, so the shallow search keeps the deep one's parity. */
export function shallowDepth(depth: i32, empties: i32): i32 {
  if (depth == 1) return 0;
  return (((depth == empties ? depth - 2 : depth) >> 2) << 1) + (depth & 1);
}

/** The usual error of the shallow search against the deep one, from computer/margins.json. */
// @inline
function deviation(depth: i32, empties: i32): i32 {
  return load<u16>((empties * SQUARES + depth) << 1, DEVIATIONS);
}

/**
 * Multi-ProbCut: where a shallow search is far outside the window, the deep one is skipped. Returns
 * a bound that a deep null-window search would probably confirm, or else `NO_CUT`.
 */
function probCut(
  own: v128,
  other: v128,
  alpha: i32,
  depth: i32,
  empties: i32,
  certainty: i32,
): i32 {
  if (certainty == CERTAIN) return NO_CUT;
  const shallow = shallowDepth(depth, empties);
  // The margin is about one deviation, plus half a deviation for each level of certainty.
  const eighths = (depth == empties ? 6 : 9) + 4 * certainty;
  const margin = (deviation(depth, empties) * eighths) >> 3;
  const estimate = evaluate(own, other);
  // Final scores are even, and a bound on one should be too.
  const grain = depth == empties ? 2 * DISC : 1;
  const below = alpha & -grain;
  const middle = below + (grain >> 1);
  const high = middle + margin;
  const low = middle - margin;
  if (estimate > middle && high < 63 * DISC) {
    const score = shallow ? search(own, other, high, high + 1, shallow, certainty) : estimate;
    if (score > high) return below + grain;
  } else if (estimate <= middle && low > -63 * DISC) {
    const score = shallow ? search(own, other, low, low + 1, shallow, certainty) : estimate;
    if (score <= low) return below;
  }
  return NO_CUT;
}
