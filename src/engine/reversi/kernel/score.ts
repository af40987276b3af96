// The endgame solver counts whole discs; the search and the evaluation count 32nds of a disc.
import { bitsOf, count } from './discs';

export const DISC_BITS = 5;
export const DISC = 1 << DISC_BITS;
export const INFINITE = 65 * DISC;
export const NO_MOVE = 64;

/** The disc difference of a finished game. The empty squares go to the winner. */
export function finalDiscs(own: v128, other: v128): i32 {
  const mine = count(bitsOf(own));
  const theirs = count(bitsOf(other));
  if (mine == theirs) return 0;
  return mine > theirs ? 64 - 2 * theirs : 2 * mine - 64;
}
