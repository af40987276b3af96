// Discs that can never be flipped put a ceiling on the opponent's score.
import { BORDER, count, END_ROWS, SIDE_COLUMNS } from './discs';

/** Counting stable discs rarely cuts off when `alpha` is below `2 * empties - ALPHA_SLACK`. */
const ALPHA_SLACK = 12;

// @inline
function fullRows(filled: u64): u64 {
  filled &= filled >> 1;
  filled &= filled >> 2;
  filled &= filled >> 4;
  return (filled & 0x0101010101010101) * 255;
}

// @inline
function fullColumns(filled: u64): u64 {
  filled &= rotr<u64>(filled, 8);
  filled &= rotr<u64>(filled, 16);
  return filled & rotr<u64>(filled, 32);
}

/** Spreads the empty squares along their diagonals; the masks keep them from wrapping round. */
// @inline
function fullFallingDiagonals(empty: u64): u64 {
  empty |= ((empty << 9) & 0xfefefefefefefefe) | ((empty >> 9) & 0x7f7f7f7f7f7f7f7f);
  empty |= ((empty << 18) & 0xfcfcfcfcfcfcfcfc) | ((empty >> 18) & 0x3f3f3f3f3f3f3f3f);
  return ~(empty | ((empty << 36) & 0xf0f0f0f0f0f0f0f0) | ((empty >> 36) & 0x0f0f0f0f0f0f0f0f));
}

// @inline
function fullRisingDiagonals(empty: u64): u64 {
  empty |= ((empty << 7) & 0x7f7f7f7f7f7f7f7f) | ((empty >> 7) & 0xfefefefefefefefe);
  empty |= ((empty << 14) & 0x3f3f3f3f3f3f3f3f) | ((empty >> 14) & 0xfcfcfcfcfcfcfcfc);
  return ~(empty | ((empty << 28) & 0x0f0f0f0f0f0f0f0f) | ((empty >> 28) & 0xf0f0f0f0f0f0f0f0));
}

/** A disc is stable if each of its lines is full, or it touches the rim or a stable friend. */
function countStable(discs: u64, empty: u64): i32 {
  const inRow = fullRows(~empty) | SIDE_COLUMNS;
  const inColumn = fullColumns(~empty) | END_ROWS;
  const inFalling = fullFallingDiagonals(empty) | BORDER;
  const inRising = fullRisingDiagonals(empty) | BORDER;
  let stable = discs & inRow & inColumn & inFalling & inRising;
  for (let before: u64 = 0; stable != before;) {
    before = stable;
    stable =
      discs &
      (inRow | (before << 1) | (before >> 1)) &
      (inColumn | (before << 8) | (before >> 8)) &
      (inFalling | (before << 9) | (before >> 9)) &
      (inRising | (before << 7) | (before >> 7));
  }
  return count(stable);
}

/** An upper bound on the mover's score in discs. It is just 64 when a cutoff is unlikely. */
// @inline
export function scoreCeiling(other: u64, empty: u64, alpha: i32): i32 {
  const likely = 64 - 2 * count(other) <= alpha && alpha >= 2 * count(empty) - ALPHA_SLACK;
  return likely ? 64 - 2 * countStable(other, empty) : 64;
}
