// Solves the last few empty squares, where move ordering and caching cost more than they save. All
// searches here have a null window: they tell whether the score is above `alpha`, in discs.
import { bitAt, bitsOf, CORNERS, count, emptyBits, firstSquare, joinHalves } from './discs';
import { QUADRANTS, SQUARES } from './layout';
import { countLastFlips, flipsOf, legalMoves, reachOf, splitFlips, withMove } from './moves';
import { countNode } from './nodes';
import { finalDiscs } from './score';
import { scoreCeiling } from './stability';

const NO_SCORE = -65;

// @inline
export function quadrantOf(square: i32): u64 {
  return load<u64>(square << 3, QUADRANTS);
}

export function prepareQuadrants(): void {
  for (let square = 0; square < SQUARES; square++) {
    store<u64>(square << 3, u64(0x0f0f0f0f) << u64(square & 36), QUADRANTS);
  }
}

/** The quadrants with an odd number of empty squares: who moves there first also moves last. */
export function oddQuadrants(empty: u64): u64 {
  let odd: u64 = 0;
  for (; empty; empty &= empty - 1) odd ^= quadrantOf(firstSquare(empty));
  return odd;
}

// @inline
function solveOne(own: u64, alpha: i32, square: i32): i32 {
  countNode();
  const score = 2 * count(own) - 62;
  const flips = countLastFlips(own, square);
  if (flips) return score + 2 * flips;
  const unplayed = score > 0 ? score : score - 2;
  if (unplayed <= alpha) return unplayed;
  const lost = countLastFlips(~own, square);
  return lost ? score - 2 - 2 * lost : unplayed;
}

// @inline
function tryOfTwo(own: v128, other: v128, alpha: i32, square: i32, last: i32): i32 {
  const split = splitFlips(own, other, square);
  if (!v128.any_true(split)) return NO_SCORE;
  return -solveOne(bitsOf(v128.xor(other, joinHalves(split))), ~alpha, last);
}

// @inline
function bestOfTwo(own: v128, other: v128, alpha: i32, a: i32, b: i32): i32 {
  countNode();
  const first = tryOfTwo(own, other, alpha, a, b);
  return first > alpha ? first : max(first, tryOfTwo(own, other, alpha, b, a));
}

function passOfTwo(own: v128, other: v128, alpha: i32, a: i32, b: i32): i32 {
  const reply = bestOfTwo(other, own, ~alpha, a, b);
  return reply == NO_SCORE ? finalDiscs(own, other) : -reply;
}

// @inline
function tryOfThree(own: v128, other: v128, alpha: i32, square: i32, a: i32, b: i32): i32 {
  const split = splitFlips(own, other, square);
  if (!v128.any_true(split)) return NO_SCORE;
  const flips = joinHalves(split);
  const next = v128.xor(other, flips);
  const moved = withMove(own, flips, square);
  // Cut off if the discs that the last two moves cannot flip already beat `alpha`.
  const floor = 2 * count(bitsOf(moved) & ~(reachOf(a) | reachOf(b))) - 64;
  if (floor > alpha) return floor;
  const reply = bestOfTwo(next, moved, ~alpha, a, b);
  return reply == NO_SCORE ? -passOfTwo(next, moved, ~alpha, a, b) : -reply;
}

function bestOfThree(own: v128, other: v128, alpha: i32, a: i32, b: i32, c: i32): i32 {
  countNode();
  let best = tryOfThree(own, other, alpha, a, b, c);
  if (best > alpha) return best;
  best = max(best, tryOfThree(own, other, alpha, b, a, c));
  if (best > alpha) return best;
  return max(best, tryOfThree(own, other, alpha, c, a, b));
}

// @inline
function solveThree(own: v128, other: v128, alpha: i32, empty: u64, odd: u64): i32 {
  const a = firstSquare(empty & odd);
  const rest = empty ^ bitAt(a);
  const b = firstSquare(rest);
  const c = firstSquare(rest & (rest - 1));
  const best = bestOfThree(own, other, alpha, a, b, c);
  if (best != NO_SCORE) return best;
  const reply = bestOfThree(other, own, ~alpha, a, b, c);
  return reply == NO_SCORE ? finalDiscs(own, other) : -reply;
}

/** Picks the next move to try: one in an odd quadrant if possible, and among those a corner. */
// @inline
function likeliestSquare(moves: u64, odd: u64): i32 {
  const inOdd = moves & odd;
  const candidates = select(inOdd, moves, inOdd != 0);
  const corners = candidates & CORNERS;
  return firstSquare(select(corners, candidates, corners != 0));
}

function solveFour(own: v128, other: v128, alpha: i32, moves: u64, odd: u64): i32 {
  countNode();
  const empty = emptyBits(own, other);
  const ceiling = scoreCeiling(bitsOf(other), empty, alpha);
  if (ceiling <= alpha) return ceiling;
  if (moves == 0) {
    const replies = legalMoves(other, own);
    return replies ? -solveFour(other, own, ~alpha, replies, odd) : finalDiscs(own, other);
  }
  let best = NO_SCORE;
  do {
    const square = likeliestSquare(moves, odd);
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    const score = -solveThree(next, moved, ~alpha, empty ^ bitAt(square), odd ^ quadrantOf(square));
    if (score > alpha) return score;
    best = max(best, score);
    moves ^= bitAt(square);
  } while (moves);
  return best;
}

/** Solves five or more empty squares, ordering the moves only by quadrant parity and corners. */
export function solveByParity(own: v128, other: v128, alpha: i32, moves: u64, odd: u64): i32 {
  countNode();
  const empty = emptyBits(own, other);
  const ceiling = scoreCeiling(bitsOf(other), empty, alpha);
  if (ceiling <= alpha) return ceiling;
  if (moves == 0) {
    const replies = legalMoves(other, own);
    return replies ? -solveByParity(other, own, ~alpha, replies, odd) : finalDiscs(own, other);
  }
  let best = NO_SCORE;
  do {
    const square = likeliestSquare(moves, odd);
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    const leftOdd = odd ^ quadrantOf(square);
    const replies = legalMoves(next, moved);
    const score =
      count(empty) == 5
        ? -solveFour(next, moved, ~alpha, replies, leftOdd)
        : -solveByParity(next, moved, ~alpha, replies, leftOdd);
    if (score > alpha) return score;
    best = max(best, score);
    moves ^= bitAt(square);
  } while (moves);
  return best;
}
