// Puts the search's moves in order: the sooner a good one comes, the more of the rest is cut off.
import { firstSquare, count } from './discs';
import { evaluate } from './evaluation';
import { append, listFor } from './move-list';
import { flipsOf, withMove } from './moves';
import { DISC, INFINITE } from './score';
import { search } from './search';
import { weightedReplies } from './solver';

const LOOKAHEAD_EMPTIES = 13;
const EMPTIES_PER_PLY = 3;
const LOOKAHEAD_DEPTH = 5;
const ENDGAME_REPLY_COST = 48;
const MIDGAME_REPLY_COST = 16;
const HOPELESS_DISCS = 10;
const CRUSHING_DISCS = 64;

/** How deep to look at each move for the sake of the order. */
// @inline
function lookahead(depth: i32, empties: i32): i32 {
  return max(
    0,
    depth == empties
      ? (depth - LOOKAHEAD_EMPTIES) / EMPTIES_PER_PLY
      : (depth - LOOKAHEAD_DEPTH) / 3,
  );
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
  const replyCost = depth == empties ? ENDGAME_REPLY_COST : depth > 2 ? MIDGAME_REPLY_COST : 0;
  // It does not matter how bad a hopeless move is, or how good a crushing one.
  const hopeless = min(INFINITE, HOPELESS_DISCS * DISC - alpha);
  const crushing = max(-INFINITE, -CRUSHING_DISCS * DISC - alpha);
  let end = listFor(empties);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = firstSquare(rest);
    const flips = flipsOf(own, other, square);
    const next = v128.xor(other, flips);
    const moved = withMove(own, flips, square);
    let cost = 0;
    if (count(moves) > 1) {
      cost = plies ? search(next, moved, crushing, hopeless, plies, 0) : evaluate(next, moved);
      if (replyCost) cost += replyCost * weightedReplies(next, moved);
    }
    end = append(end, square, flips, -cost);
  }
  return end;
}
