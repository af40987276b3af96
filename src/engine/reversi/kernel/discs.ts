// A set of discs is one SIMD vector: a bitboard (bit 0 is a1) beside the same board turned by 180
// degrees. Work in the four directions toward higher bits then covers all eight at once.
import { CONSTANTS, SQUARE_DISCS, SQUARES } from './layout';

export const CORNERS: u64 = 0x8100000000000081;
export const BORDER: u64 = 0xff818181818181ff;
export const SIDE_COLUMNS: u64 = 0x8181818181818181;
export const END_ROWS: u64 = 0xff000000000000ff;
export const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;

// V8 rebuilds a vector literal at each use, which is slower than loading it.
const BYTES_BACKWARD = CONSTANTS;
const NIBBLE_MASK = CONSTANTS + 16;
const NIBBLES_REVERSED = CONSTANTS + 32;
const NIBBLES_REVERSED_HIGH = CONSTANTS + 48;
const INNER_DISCS = CONSTANTS + 64;

/** Merges a vector's two halves: each becomes the union of itself and the other, turned back. */
// @inline
export function joinHalves(halves: v128): v128 {
  const bytes = i8x16.swizzle(halves, v128.load(BYTES_BACKWARD));
  const mask = v128.load(NIBBLE_MASK);
  const low = i8x16.swizzle(v128.load(NIBBLES_REVERSED_HIGH), v128.and(bytes, mask));
  const high = i8x16.swizzle(v128.load(NIBBLES_REVERSED), v128.and(i16x8.shr_u(bytes, 4), mask));
  return v128.or(v128.or(halves, low), high);
}

// @inline
export function discsOf(bits: u64): v128 {
  return joinHalves(i64x2(bits, 0));
}

// @inline
export function bitsOf(discs: v128): u64 {
  return i64x2.extract_lane(discs, 0);
}

// @inline
export function discAt(square: i32): v128 {
  return v128.load(square << 4, SQUARE_DISCS);
}

// @inline
export function withoutSideColumns(discs: v128): v128 {
  return v128.and(discs, v128.load(INNER_DISCS));
}

// @inline
export function bitAt(square: i32): u64 {
  return u64(1) << u64(square);
}

// @inline
export function count(bits: u64): i32 {
  return i32(popcnt(bits));
}

// @inline
export function firstSquare(bits: u64): i32 {
  return i32(ctz(bits));
}

// @inline
export function emptyBits(own: v128, other: v128): u64 {
  return ~bitsOf(v128.or(own, other));
}

export function prepareDiscs(): void {
  for (let i = 0; i < 16; i++) {
    const reversed = ((i & 1) << 3) | ((i & 2) << 1) | ((i & 4) >> 1) | (i >> 3);
    store<u8>(BYTES_BACKWARD + i, 15 - i);
    store<u8>(NIBBLE_MASK + i, 15);
    store<u8>(NIBBLES_REVERSED + i, reversed);
    store<u8>(NIBBLES_REVERSED_HIGH + i, reversed << 4);
  }
  v128.store(INNER_DISCS, i64x2.splat(INNER_COLUMNS));
  for (let square = 0; square < SQUARES; square++) {
    v128.store(SQUARE_DISCS + (square << 4), discsOf(bitAt(square)));
  }
}
