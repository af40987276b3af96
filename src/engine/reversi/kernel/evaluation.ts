// Sums learned weights: one for what stands on each pattern, and one for each side's mobility.
// The host defines the patterns and supplies the weights.
import { bitsOf, count, emptyBits } from './discs';
import {
  GROUP_OFFSETS,
  INDEX_BYTES,
  INDICES,
  MOBILITY_STEPS,
  MOBILITY_WEIGHTS,
  PATTERN_WEIGHTS,
  ROW_INDICES,
  STAGE_BYTES,
} from './layout';
import { legalMoves } from './moves';
import { countNode } from './nodes';
import { DISC, finalDiscs } from './score';

/** Weights are in 128ths of a disc. */
const WEIGHT_TO_SCORE_SHIFT = 2;
/** An estimate stays below a certain wipe-out. */
const MAX_ESTIMATE = 63 * DISC;

/** Makes a square one digit of a pattern's base-3 index: 0 empty, 1 the mover's, 2 the other's. */
export function addPatternSquare(pattern: i32, square: i32, placeValue: i32): void {
  for (let discs = 0; discs < 256; discs++) {
    if (discs & (1 << (square & 7))) {
      const at = ROW_INDICES + ((square >> 3) * 256 + discs) * INDEX_BYTES + pattern * 2;
      store<u16>(at, load<u16>(at) + placeValue);
    }
  }
}

export function setGroupOffset(group: i32, firstWeight: i32): void {
  store<i32>(group * 4, firstWeight * 2, GROUP_OFFSETS);
}

/** Fills a stage with a weighted sum of two arrays of signed bytes. */
export function blendStage(stage: i32, a: usize, aShare: i32, b: usize, bShare: i32): void {
  const weights = PATTERN_WEIGHTS + stage * STAGE_BYTES;
  for (let i = 0; i < STAGE_BYTES / 2; i += 8) {
    const fromA = i16x8.mul(v128.load8x8_s(a + i), i16x8.splat(i16(aShare)));
    const fromB = i16x8.mul(v128.load8x8_s(b + i), i16x8.splat(i16(bShare)));
    v128.store(weights + i * 2, i16x8.add(fromA, fromB));
  }
}

// @inline
function addRow(sum: v128, own: v128, other: v128): v128 {
  return i16x8.add(i16x8.add(sum, own), i16x8.add(other, other));
}

/** Writes the index of every pattern to INDICES, adding up eight patterns at a time, row by row. */
// @inline
export function indexPatterns(own: u64, other: u64): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  for (let row = ROW_INDICES; row < PATTERN_WEIGHTS; row += 256 * INDEX_BYTES) {
    const ownRow = row + usize(own & 255) * INDEX_BYTES;
    const otherRow = row + usize(other & 255) * INDEX_BYTES;
    a = addRow(a, v128.load(ownRow), v128.load(otherRow));
    b = addRow(b, v128.load(ownRow, 16), v128.load(otherRow, 16));
    c = addRow(c, v128.load(ownRow, 32), v128.load(otherRow, 32));
    d = addRow(d, v128.load(ownRow, 48), v128.load(otherRow, 48));
    e = addRow(e, v128.load(ownRow, 64), v128.load(otherRow, 64));
    f = addRow(f, v128.load(ownRow, 80), v128.load(otherRow, 80));
    own >>= 8;
    other >>= 8;
  }
  v128.store(INDICES, a);
  v128.store(INDICES + 16, b);
  v128.store(INDICES + 32, c);
  v128.store(INDICES + 48, d);
  v128.store(INDICES + 64, e);
  v128.store(INDICES + 80, f);
}

// @inline
function weightAt(weights: usize, index: usize): i32 {
  return load<i16>(weights + (index << 1), PATTERN_WEIGHTS);
}

// @inline
function groupWeight(stage: usize, group: i32): i32 {
  const weights = stage + load<usize>(group * 4, GROUP_OFFSETS);
  return (
    weightAt(weights, load<u16>(group * 8, INDICES)) +
    weightAt(weights, load<u16>(group * 8, INDICES + 2)) +
    weightAt(weights, load<u16>(group * 8, INDICES + 4)) +
    weightAt(weights, load<u16>(group * 8, INDICES + 6))
  );
}

// @inline
function fourGroupsWeight(stage: usize, first: i32): i32 {
  const firstTwo = groupWeight(stage, first) + groupWeight(stage, first + 1);
  return firstTwo + groupWeight(stage, first + 2) + groupWeight(stage, first + 3);
}

// @inline
function mobilityWeight(row: i32, moves: u64): i32 {
  const step = min(count(moves), MOBILITY_STEPS - 1);
  return load<i16>((row * MOBILITY_STEPS + step) * 2, MOBILITY_WEIGHTS);
}

/** The likely final score for the side to move. */
export function evaluate(own: v128, other: v128): i32 {
  countNode();
  const ownMoves = legalMoves(own, other);
  const otherMoves = legalMoves(other, own);
  if (ownMoves == 0) return otherMoves == 0 ? finalDiscs(own, other) * DISC : -evaluate(other, own);

  indexPatterns(bitsOf(own), bitsOf(other));
  const empties = count(emptyBits(own, other));
  const stage = usize((empties >> 2) * STAGE_BYTES);
  let sum = mobilityWeight(empties * 2, ownMoves) + mobilityWeight(empties * 2 + 1, otherMoves);
  sum += fourGroupsWeight(stage, 0) + fourGroupsWeight(stage, 4) + fourGroupsWeight(stage, 8);
  return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, sum >> WEIGHT_TO_SCORE_SHIFT));
}
