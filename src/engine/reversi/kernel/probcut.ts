// Multi-ProbCut: where a shallow search is far outside the window, the deep one is skipped.
import { evaluate } from './evaluation';
import { DISC } from './score';
import { search } from './search';

/** Certainty runs from 0, which cuts most, to this, which never cuts. */
export const CERTAIN = 3;
export const MIN_PROBCUT_DEPTH = 2;
export const NO_CUT = i32.MAX_VALUE;

const ENDGAME_SHALLOW_OFFSET = 4;
const ENDGAME_DEVIATION = 200;
const MIDGAME_DEVIATION = 110;
const LEAST_MARGIN = 16;
const MARGIN_STEP = 8;

/** Odd and even depths judge differently, so the shallow search keeps the deep one's parity. */
// @inline
function shallowDepth(depth: i32, empties: i32): i32 {
  if (depth == empties) return (((depth - ENDGAME_SHALLOW_OFFSET) >> 2) << 1) + (depth & 1);
  return ((depth >> 2) << 1) + (depth & 1);
}

/** How far the two searches must be apart: a multiple of their usual difference. */
// @inline
function marginFor(depth: i32, shallow: i32, empties: i32, certainty: i32): i32 {
  const deviation =
    depth == empties
      ? ENDGAME_DEVIATION - shallow * 6
      : MIDGAME_DEVIATION + (depth - shallow) * 4 - shallow * 3 - empties;
  return (deviation * (LEAST_MARGIN + MARGIN_STEP * certainty)) >> 4;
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
  const margin = marginFor(depth, shallow, empties, certainty);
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
