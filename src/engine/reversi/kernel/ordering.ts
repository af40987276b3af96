// Orders moves for the main search: the sooner a good one is tried, the more alpha-beta cuts off.
import { bitsOf, count, emptyBits, firstSquare } from './discs';
import { evaluate } from './evaluation';
import { append, listFor } from './move-list';
import { flipsOf, legalMoves, withMove } from './moves';
import { estimatePriority, quickPriority } from './priority';
import { DISC, INFINITE } from './score';
import { search } from './search';

/** A move this far below `alpha` is bad enough; finding out how bad is wasted time. */
const HOPELESS_DISCS = 10;

/** The depth of the shallow search that rates each move for ordering. */
// @inline
function lookahead(depth: i32, empties: i32): i32 {
  return max(0, depth == empties ? (depth - 20) / 2 : (depth - 9) / 3);
}

/** Fills the list for `empties` with the moves, and returns its end. */
export function listMoves(
  own: v128,
  other: v128,
  moves: u64,
  alpha: i32,
  depth: i32,
  empties: i32,
): usize {
  const plies = lookahead(depth, empties);
  const hopeless = min(INFINITE, HOPELESS_DISCS * DISC - alpha);
  let end = listFor(empties);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = firstSquare(rest);
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    let priority = 0;
    if (count(moves) > 1) {
      priority = plies
        ? -search(next, moved, -INFINITE, hopeless, plies, 0)
        : -evaluate(next, moved);
      if (depth == empties) {
        const replies = legalMoves(next, moved);
        priority = estimatePriority(priority - alpha);
        priority += quickPriority(square, bitsOf(moved), emptyBits(next, moved), replies, 0);
      }
    }
    end = append(end, square, flips, 0, priority);
  }
  return end;
}
