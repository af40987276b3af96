// Legal moves and the discs they flip.
import {
  bitAt,
  bitsOf,
  discAt,
  END_ROWS,
  joinHalves,
  SIDE_COLUMNS,
  withoutSideColumns,
} from './discs';
import { DIAGONALS, LINE_FLIPS, RAYS, REACHES, SQUARES } from './layout';

const COLUMN_A: u64 = 0x0101010101010101;
const COLUMN_TO_TOP_BYTE: u64 = 0x0102040810204080;

/** The squares just past each run of `other` that starts beside `own`, going by `step` bits. */
// @inline
function pastRuns(own: v128, other: v128, step: i32): v128 {
  const pairs = v128.and(other, i64x2.shl(other, step));
  let runs = v128.and(other, i64x2.shl(own, step));
  runs = v128.or(runs, v128.and(other, i64x2.shl(runs, step)));
  runs = v128.or(runs, v128.and(pairs, i64x2.shl(runs, 2 * step)));
  runs = v128.or(runs, v128.and(pairs, i64x2.shl(runs, 2 * step)));
  return i64x2.shl(runs, step);
}

// @inline
export function legalSquares(own: v128, other: v128): v128 {
  const inner = withoutSideColumns(other);
  // Along a row, the carry of an addition runs to the end by itself.
  const inRows = i64x2.add(inner, v128.and(inner, i64x2.shl(own, 1)));
  const inDiagonals = v128.or(pastRuns(own, inner, 7), pastRuns(own, inner, 9));
  const ends = v128.or(v128.or(inRows, pastRuns(own, other, 8)), inDiagonals);
  return joinHalves(v128.andnot(ends, v128.or(own, other)));
}

// @inline
export function legalMoves(own: v128, other: v128): u64 {
  return bitsOf(legalSquares(own, other));
}

/** The ray up to its first square that is not `other`'s, if `own` stands there. */
// @inline
function outflanked(own: v128, other: v128, ray: v128): v128 {
  const stops = v128.andnot(ray, other);
  const run = v128.and(v128.xor(stops, i64x2.add(stops, i64x2.splat(-1))), ray);
  return v128.andnot(run, i64x2.eq(v128.and(run, own), i64x2.splat(0)));
}

/** The discs that a move flips, before `joinHalves`: enough to test whether there are any. */
// @inline
export function splitFlips(own: v128, other: v128, square: i32): v128 {
  const rays = square << 6;
  const straight = v128.or(
    outflanked(own, other, v128.load(rays, RAYS)),
    outflanked(own, other, v128.load(rays, RAYS + 16)),
  );
  const diagonal = v128.or(
    outflanked(own, other, v128.load(rays, RAYS + 32)),
    outflanked(own, other, v128.load(rays, RAYS + 48)),
  );
  return v128.and(v128.or(straight, diagonal), other);
}

// @inline
export function flipsOf(own: v128, other: v128, square: i32): v128 {
  return joinHalves(splitFlips(own, other, square));
}

/** The mover's discs after a move. The opponent's are `v128.xor(other, flips)`. */
// @inline
export function withMove(own: v128, flips: v128, square: i32): v128 {
  return v128.or(v128.or(own, discAt(square)), flips);
}

// @inline
function lineFlips(place: i32, line: u64): i32 {
  return load<u8>((place << 8) + i32(line), LINE_FLIPS);
}

/** How many discs a move on the last empty square flips. All discs not `own` are the opponent's. */
// @inline
export function countLastFlips(own: u64, square: i32): i32 {
  const column = square & 7;
  const falling = own & load<u64>(square << 4, DIAGONALS);
  const rising = own & load<u64>(square << 4, DIAGONALS + 8);
  return (
    lineFlips(column, (own >> u64(square & 56)) & 255) +
    lineFlips(square >> 3, (((own >> u64(column)) & COLUMN_A) * COLUMN_TO_TOP_BYTE) >> 56) +
    lineFlips(column, (falling * COLUMN_A) >> 56) +
    lineFlips(column, (rising * COLUMN_A) >> 56)
  );
}

function rayFrom(square: i32, down: i32, across: i32): u64 {
  let ray: u64 = 0;
  let row = (square >> 3) + down;
  let column = (square & 7) + across;
  for (; u32(row) < 8 && u32(column) < 8; row += down, column += across) {
    ray |= bitAt(row * 8 + column);
  }
  return ray;
}

/** The discs that a move on the square could ever flip. The end of a line never flips along it. */
// @inline
export function reachOf(square: i32): u64 {
  return load<u64>(square << 3, REACHES);
}

function prepareReach(square: i32): void {
  let reach: u64 = 0;
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const ends = (down ? END_ROWS : 0) | (across ? SIDE_COLUMNS : 0);
      if (ends) reach |= rayFrom(square, down, across) & ~ends;
    }
  }
  store<u64>(square << 3, reach, REACHES);
}

function prepareRay(square: i32, slot: i32, down: i32, across: i32): void {
  const both = i64x2(rayFrom(square, down, across), rayFrom(63 - square, down, across));
  v128.store(RAYS + (square << 6) + (slot << 4), both);
}

function gapToOwnDisc(line: i32, place: i32, step: i32): i32 {
  for (let gap = 0, at = place + step; u32(at) < 8; at += step, gap++) {
    if (line & (1 << at)) return gap;
  }
  return 0;
}

export function prepareMoves(): void {
  for (let square = 0; square < SQUARES; square++) {
    prepareReach(square);
    prepareRay(square, 0, 0, 1);
    prepareRay(square, 1, 1, 0);
    prepareRay(square, 2, 1, 1);
    prepareRay(square, 3, 1, -1);
    store<u64>(square << 4, rayFrom(square, 1, 1) | rayFrom(square, -1, -1), DIAGONALS);
    store<u64>(square << 4, rayFrom(square, 1, -1) | rayFrom(square, -1, 1), DIAGONALS + 8);
  }
  for (let place = 0; place < 8; place++) {
    for (let line = 0; line < 256; line++) {
      const flips = gapToOwnDisc(line, place, 1) + gapToOwnDisc(line, place, -1);
      store<u8>((place << 8) + line, flips, LINE_FLIPS);
    }
  }
}
