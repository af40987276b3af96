// Multi-ProbCut: where a shallow search is far outside the window, the deep one is skipped.
import { evaluate } from './evaluation';
import { DEVIATIONS, SQUARES } from './layout';
import { DISC } from './score';
import { search } from './search';

/** Certainty runs from 0, which prunes most, to `CERTAIN`, which never prunes. */
export const CERTAIN = 3;
export const NO_CUT = i32.MAX_VALUE;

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

/** Returns a bound that a deep null-window search would probably confirm, or else `NO_CUT`. */
export function probCut(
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
