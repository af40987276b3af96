// The network's inputs: patterns of discs and of legal moves, in all eight orientations of the
// board. A vector here has one 16-bit lane for each orientation.
import { BYTE_SPLATS, FEATURE_CONSTANTS, FIRST_EMBEDDINGS, INDICES } from './layout';

const TRANSPOSE_MASKS = FEATURE_CONSTANTS;
const NIBBLES_IN_BASE_THREE = FEATURE_CONSTANTS + 48;
const OWN_PLUS_TWICE_OTHER = FEATURE_CONSTANTS + 64;
const THREE_TO_THE_FOURTH = FEATURE_CONSTANTS + 80;
const LOW_BYTES = FEATURE_CONSTANTS + 96;

/** Features 0 to 9 are patterns of discs. These are the indices of the other three. */
const OWN_MOVES = 10;
const OTHER_MOVES = 11;
const EMPTIES = 12;

// @inline
function masked(bytes: v128, mask: i32): v128 {
  return v128.and(bytes, v128.load(mask << 4, BYTE_SPLATS));
}

// @inline
function swapBits(bits: v128, step: i32, distance: i32): v128 {
  const mask = v128.load(step << 4, TRANSPOSE_MASKS);
  const differing = v128.and(mask, v128.xor(bits, i64x2.shl(bits, distance)));
  return v128.xor(v128.xor(bits, differing), i64x2.shr_u(differing, distance));
}

// @inline
function transposed(discs: v128): v128 {
  return swapBits(swapBits(swapBits(discs, 0, 28), 1, 14), 2, 7);
}

// @inline
function zipLowBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
function zipHighBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Rows 1 to 4 of the board and of its half turn. A lane holds the mover's row and the other's. */
// @inline
function topRows(own: v128, other: v128): v128 {
  const turned = zipHighBytes(own, other);
  return v128.shuffle<u16>(zipLowBytes(own, other), turned, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @inline
function bottomRows(own: v128, other: v128): v128 {
  const turned = zipHighBytes(own, other);
  return v128.shuffle<u16>(zipLowBytes(own, other), turned, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** The first two of four rows, in the four orientations of a board and its transpose. */
// @inline
function firstRows(straight: v128, crossed: v128): v128 {
  return v128.shuffle<u32>(straight, crossed, 0, 4, 1, 5);
}

// @inline
function lastRows(straight: v128, crossed: v128): v128 {
  return v128.shuffle<u32>(straight, crossed, 2, 6, 3, 7);
}

/** One row in all eight orientations. Four are upside down, and so take the opposite row. */
// @inline
function oddRow(rows: v128, opposite: v128): v128 {
  return v128.shuffle<u64>(rows, opposite, 0, 3);
}

// @inline
function evenRow(rows: v128, opposite: v128): v128 {
  return v128.shuffle<u64>(rows, opposite, 1, 2);
}

/** Reads four squares as a base-3 number: 0 is empty, 1 the mover's disc, 2 the opponent's. */
// @inline
function fourDigits(squares: v128): v128 {
  const apart = i8x16.swizzle(v128.load(NIBBLES_IN_BASE_THREE), masked(squares, 15));
  return i16x8.shr_u(i16x8.mul(apart, v128.load(OWN_PLUS_TWICE_OTHER)), 8);
}

// @inline
function setFeature(feature: i32, values: v128): void {
  v128.store(feature << 4, i16x8.add(values, v128.load(feature << 4, FIRST_EMBEDDINGS)), INDICES);
}

// @inline
function setHalves(feature: i32, low: v128, high: v128): void {
  const highDigits = i16x8.mul(fourDigits(high), v128.load(THREE_TO_THE_FOURTH));
  setFeature(feature, i16x8.add(fourDigits(low), highDigits));
}

// @inline
function setPattern(feature: i32, squares: v128): void {
  setHalves(feature, squares, i16x8.shr_u(squares, 4));
}

/** One square from each of four rows, going down and to the right from the column of `bit`. */
// @inline
function slope(a: v128, b: v128, c: v128, d: v128, bit: i32): v128 {
  const upper = v128.or(masked(a, bit), masked(b, (bit << 1) & 255));
  return v128.or(upper, v128.or(masked(c, (bit << 2) & 255), masked(d, (bit << 3) & 255)));
}

// @inline
function describeDiscs(own: v128, other: v128): void {
  const ownCrossed = transposed(own);
  const otherCrossed = transposed(other);
  const top = topRows(own, other);
  const topCrossed = topRows(ownCrossed, otherCrossed);
  const bottom = bottomRows(own, other);
  const bottomCrossed = bottomRows(ownCrossed, otherCrossed);

  const rows12 = firstRows(top, topCrossed);
  const rows78 = lastRows(bottom, bottomCrossed);
  const rows34 = lastRows(top, topCrossed);
  const rows56 = firstRows(bottom, bottomCrossed);
  const row1 = oddRow(rows12, rows78);
  const row2 = evenRow(rows12, rows78);
  const row3 = oddRow(rows34, rows56);
  const row4 = evenRow(rows34, rows56);
  setPattern(0, row1);
  setPattern(1, row2);
  setPattern(2, row3);
  setPattern(3, row4);

  // The corner: a1 to d2, and a1 to c3 without c3.
  setHalves(4, row1, row2);
  const beside = v128.or(masked(row1, 7), i16x8.shl(masked(row2, 7), 3));
  setPattern(5, v128.or(beside, i16x8.shl(masked(row3, 3), 6)));

  // The diagonals from a1, b1, c1 and d1.
  const row5 = oddRow(rows56, rows34);
  const row6 = evenRow(rows56, rows34);
  const row7 = oddRow(rows78, rows12);
  const row8 = evenRow(rows78, rows12);
  const fromB = v128.or(v128.or(masked(row5, 32), masked(row6, 64)), masked(row7, 128));
  const fromC = v128.or(masked(row5, 64), masked(row6, 128));
  setHalves(6, slope(row1, row2, row3, row4, 1), i16x8.shr_u(slope(row5, row6, row7, row8, 16), 4));
  setHalves(7, i16x8.shr_u(slope(row1, row2, row3, row4, 2), 1), i16x8.shr_u(fromB, 5));
  setHalves(8, i16x8.shr_u(slope(row1, row2, row3, row4, 4), 2), i16x8.shr_u(fromC, 6));
  setHalves(9, i16x8.shr_u(slope(row1, row2, row3, row4, 8), 3), i16x8.shr_u(masked(row5, 128), 7));
}

/** Sets the two mobility features: each side's legal moves in the block from a1 to d2. */
// @inline
function describeMoves(own: v128, other: v128): void {
  const ownCrossed = transposed(own);
  const otherCrossed = transposed(other);
  const rows12 = firstRows(topRows(own, other), topRows(ownCrossed, otherCrossed));
  const rows78 = lastRows(bottomRows(own, other), bottomRows(ownCrossed, otherCrossed));
  const second = i16x8.shl(masked(evenRow(rows12, rows78), 15), 4);
  const both = v128.or(masked(oddRow(rows12, rows78), 15), second);
  setFeature(OWN_MOVES, v128.and(both, v128.load(LOW_BYTES)));
  setFeature(OTHER_MOVES, i16x8.shr_u(both, 8));
}

/** Writes to INDICES which embedding each feature chooses in each orientation. */
// @inline
export function describe(own: v128, other: v128, moves: v128, replies: v128, empties: i32): void {
  describeDiscs(own, other);
  describeMoves(moves, replies);
  setFeature(EMPTIES, i16x8.splat(i16(empties)));
}

// @inline
export function chosenEmbedding(feature: i32, orientation: i32): usize {
  return load<u16>((feature << 4) + (orientation << 1), INDICES);
}

/** Selects one of the 16 output heads, by the stage (eight plies each) and parity of `empties`. */
// @inline
export function headFor(empties: i32): i32 {
  return ((empties >> 3) << 1) | (empties & 1);
}

function countValues(feature: i32): i32 {
  if (feature >= OWN_MOVES) return 256;
  return 3 ** min(8, 14 - feature);
}

export function prepareFeatures(): void {
  for (let byte = 0; byte < 256; byte++) v128.store(byte << 4, i8x16.splat(i8(byte)), BYTE_SPLATS);
  v128.store(TRANSPOSE_MASKS, i64x2.splat(0x0f0f0f0f00000000));
  v128.store(TRANSPOSE_MASKS + 16, i64x2.splat(0x3333000033330000));
  v128.store(TRANSPOSE_MASKS + 32, i64x2.splat(0x5500550055005500));
  for (let bits = 0; bits < 16; bits++) {
    const value = (bits & 1) + 3 * ((bits >> 1) & 1) + 9 * ((bits >> 2) & 1) + 27 * (bits >> 3);
    store<u8>(NIBBLES_IN_BASE_THREE + bits, value);
  }
  v128.store(OWN_PLUS_TWICE_OTHER, i16x8.splat(0x0102));
  v128.store(THREE_TO_THE_FOURTH, i16x8.splat(81));
  v128.store(LOW_BYTES, i16x8.splat(255));
  for (let feature = 0, first = 0; feature <= EMPTIES; first += countValues(feature++)) {
    v128.store(feature << 4, i16x8.splat(i16(first)), FIRST_EMBEDDINGS);
  }
}
