// Multi-ProbCut: where a shallow search is far outside the window, the deep one is skipped.
import { evaluate } from './evaluation';
import { DISC } from './score';
import { search } from './search';

/** Certainty runs from 0, which cuts most, to this, which never cuts. */
export const CERTAIN = 3;
export const MIN_PROBCUT_DEPTH = 2;
export const NO_CUT = i32.MAX_VALUE;

/** Odd and even depths judge differently, so the shallow search keeps the deep one's parity. */
// @inline
function shallowDepth(depth: i32, empties: i32): i32 {
  return (((depth == empties ? depth - 2 : depth) >> 2) << 1) + (depth & 1);
}

/** The usual difference between the two searches, fitted to self-play positions. */
// @inline
function deviation(depth: i32, shallow: i32, empties: i32): i32 {
  if (depth == empties) return max(100, 260 - 12 * shallow);
  return (max(14, 64 - empties) * (20 + 2 * depth - 3 * shallow)) >> 3;
}

/** A bound outside the null window above `alpha` that a deep search would probably confirm. */
export function probCut(
  own: v128,
  other: v128,
  alpha: i32,
  depth: i32,
  empties: i32,
  certainty: i32,
): i32 {
  const shallow = shallowDepth(depth, empties);
  // A little over one deviation, and half a one more for each step of certainty.
  const margin = (deviation(depth, shallow, empties) * (9 + 4 * certainty)) >> 3;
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
