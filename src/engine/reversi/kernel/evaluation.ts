// The evaluation network, in integer SIMD. learning.ts has the same network in floating point.
import { bitsOf, count, emptyBits } from './discs';
import { chosenEmbedding, describe, headFor } from './features';
import {
  CHANNELS,
  EMBEDDING_WEIGHTS,
  ESTIMATE_BITS,
  ESTIMATES,
  FEATURES,
  HEAD_BYTES,
  HEAD_WEIGHTS,
  ORIENTATIONS,
  UNITS,
} from './layout';
import { legalSquares } from './moves';
import { countNode } from './nodes';
import { DISC, finalDiscs, INFINITE } from './score';
import { hash } from './table';

/** An estimate always stays below 64 discs, the score of a proven wipe-out. */
const MAX_ESTIMATE = 63 * DISC;
const BIASES = 2 * CHANNELS * UNITS;
const OUTPUT_WEIGHTS = BIASES + 4 * UNITS;

// @inline
function halfOf(embedding: usize, half: i32): v128 {
  return v128.load(embedding * CHANNELS + (half << 4), EMBEDDING_WEIGHTS);
}

// @inline
function halfOfFour(a: usize, b: usize, c: usize, d: usize, half: i32): v128 {
  const first = i8x16.add_sat_s(halfOf(a, half), halfOf(b, half));
  return i8x16.add_sat_s(first, i8x16.add_sat_s(halfOf(c, half), halfOf(d, half)));
}

/** The contribution of one pair of channels, repeated in every lane, to four hidden units. */
// @inline
function weighPair(pair: v128, weights: usize, index: i32): v128 {
  return i32x4.dot_i16x8_s(pair, v128.load(weights + (index << 6), HEAD_WEIGHTS));
}

// @inline
function weighEight(channels: v128, weights: usize): v128 {
  const a = weighPair(v128.shuffle<u32>(channels, channels, 0, 0, 0, 0), weights, 0);
  const b = weighPair(v128.shuffle<u32>(channels, channels, 1, 1, 1, 1), weights, 1);
  const c = weighPair(v128.shuffle<u32>(channels, channels, 2, 2, 2, 2), weights, 2);
  const d = weighPair(v128.shuffle<u32>(channels, channels, 3, 3, 3, 3), weights, 3);
  return i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
}

// @inline
function fourUnits(a: v128, b: v128, c: v128, d: v128, weights: usize): v128 {
  const first = i32x4.add(weighEight(a, weights), weighEight(b, weights + 256));
  const second = i32x4.add(weighEight(c, weights + 512), weighEight(d, weights + 768));
  return i32x4.add(i32x4.add(first, second), v128.load(weights, HEAD_WEIGHTS + BIASES));
}

// @inline
function output(units: v128, weights: usize): v128 {
  return i32x4.mul(i32x4.shr_s(units, 8), v128.load(weights, HEAD_WEIGHTS + OUTPUT_WEIGHTS));
}

// @inline
function rectifiedOutput(a: v128, b: v128, c: v128, d: v128, weights: usize): v128 {
  return output(i32x4.max_s(fourUnits(a, b, c, d, weights), i32x4.splat(0)), weights);
}

/** Computes the score from the 32 pooled channels. All units but the first are rectified. */
// @inline
function runHead(a: v128, b: v128, c: v128, d: v128, head: usize): i32 {
  const floor = i32x4(i32.MIN_VALUE, 0, 0, 0);
  let sum = output(i32x4.max_s(fourUnits(a, b, c, d, head), floor), head);
  sum = i32x4.add(sum, rectifiedOutput(a, b, c, d, head + 16));
  sum = i32x4.add(sum, rectifiedOutput(a, b, c, d, head + 32));
  sum = i32x4.add(sum, rectifiedOutput(a, b, c, d, head + 48));
  sum = i32x4.add(sum, v128.shuffle<u32>(sum, sum, 2, 3, 0, 1));
  return (i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) >> 10;
}

function runNetwork(own: v128, other: v128): i32 {
  const moves = legalSquares(own, other);
  const replies = legalSquares(other, own);
  if (!v128.any_true(moves)) {
    return v128.any_true(replies) ? -runNetwork(other, own) : finalDiscs(own, other) * DISC;
  }
  const empties = count(emptyBits(own, other));
  describe(own, other, moves, replies, empties);

  // In each orientation, add up the embeddings and cut off what is negative. Then pool all eight.
  const zero = i8x16.splat(0);
  const stage = chosenEmbedding(FEATURES - 1, 0);
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    let low = halfOf(stage, 0);
    let high = halfOf(stage, 1);
    let e = chosenEmbedding(0, orientation);
    let f = chosenEmbedding(1, orientation);
    let g = chosenEmbedding(2, orientation);
    let h = chosenEmbedding(3, orientation);
    low = i8x16.add_sat_s(low, halfOfFour(e, f, g, h, 0));
    high = i8x16.add_sat_s(high, halfOfFour(e, f, g, h, 1));
    e = chosenEmbedding(4, orientation);
    f = chosenEmbedding(5, orientation);
    g = chosenEmbedding(6, orientation);
    h = chosenEmbedding(7, orientation);
    low = i8x16.add_sat_s(low, halfOfFour(e, f, g, h, 0));
    high = i8x16.add_sat_s(high, halfOfFour(e, f, g, h, 1));
    e = chosenEmbedding(8, orientation);
    f = chosenEmbedding(9, orientation);
    g = chosenEmbedding(10, orientation);
    h = chosenEmbedding(11, orientation);
    low = i8x16.max_s(i8x16.add_sat_s(low, halfOfFour(e, f, g, h, 0)), zero);
    high = i8x16.max_s(i8x16.add_sat_s(high, halfOfFour(e, f, g, h, 1)), zero);
    a = i16x8.add(a, i16x8.extend_low_i8x16_u(low));
    b = i16x8.add(b, i16x8.extend_high_i8x16_u(low));
    c = i16x8.add(c, i16x8.extend_low_i8x16_u(high));
    d = i16x8.add(d, i16x8.extend_high_i8x16_u(high));
  }
  const score = runHead(a, b, c, d, headFor(empties) * HEAD_BYTES);
  return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, score));
}

/**
 * Estimates the final score for the side to move. Move ordering, ProbCut and the leaves evaluate
 * the same positions, so results are cached: 13 bits of score beneath the rest of the hash.
 */
// @inline
export function evaluate(own: v128, other: v128): i32 {
  countNode();
  const key = hash(bitsOf(own), bitsOf(other));
  const slot = usize(key >> (64 - ESTIMATE_BITS)) << 3;
  const kept = load<u64>(slot, ESTIMATES) ^ (key << 13);
  if (kept >> 13 == 0) return i32(kept) - INFINITE;
  const score = runNetwork(own, other);
  store<u64>(slot, (key << 13) | u64(score + INFINITE), ESTIMATES);
  return score;
}

export function forgetEstimates(): void {
  memory.fill(ESTIMATES, 0, 8 << ESTIMATE_BITS);
}
