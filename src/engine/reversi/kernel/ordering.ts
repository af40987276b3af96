// Puts the search's moves in order: the sooner a good one comes, the more of the rest is cut off.
import { firstSquare, count } from './discs';
import { evaluate } from './evaluation';
import { append, listFor } from './move-list';
import { flipsOf, withMove } from './moves';
import { DISC, INFINITE } from './score';
import { search } from './search';
import { REPLY_COST, weightedReplies } from './solver';

/** A move this far below `alpha` is bad enough; finding out how bad is wasted time. */
const HOPELESS_DISCS = 10;

/** How deep to look at each move for the sake of the order. Tuned on self-play positions. */
// @inline
function lookahead(depth: i32, empties: i32): i32 {
  return max(0, depth == empties ? (depth - 13) / 2 : (depth - 7) / 3);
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
    let cost = 0;
    if (count(moves) > 1) {
      cost = plies ? search(next, moved, -INFINITE, hopeless, plies, 0) : evaluate(next, moved);
      if (depth == empties) cost += REPLY_COST * weightedReplies(next, moved);
    }
    end = append(end, square, flips, -cost);
  }
  return end;
}
