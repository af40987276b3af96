// The moves of a position with their flips, replies and priorities. There is one list for each number of
// empty squares: a position's descendants have fewer, so they never disturb its list.
import { LIST_BYTES, MOVE_BYTES, MOVE_LISTS } from './layout';

const TAKEN = i32.MIN_VALUE;

// @inline
export function listFor(empties: i32): usize {
  return MOVE_LISTS + empties * LIST_BYTES;
}

/** Adds a move to a list, and returns the list's new end. */
// @inline
export function append(end: usize, square: i32, flips: v128, replies: u64, priority: i32): usize {
  v128.store(end, flips);
  store<u64>(end, replies, 24);
  store<i32>(end, (priority << 6) | square, 16);
  return end + MOVE_BYTES;
}

/** Takes the move with the highest priority that is left. Its square and flips can then be read. */
// @inline
export function takeBest(list: usize, end: usize): usize {
  let best = list;
  let highest = load<i32>(list, 16);
  for (let move = list + MOVE_BYTES; move < end; move += MOVE_BYTES) {
    const priority = load<i32>(move, 16);
    best = select(move, best, priority > highest);
    highest = max(priority, highest);
  }
  store<i32>(best, TAKEN | (highest & 63), 16);
  return best;
}

// @inline
export function listedSquare(move: usize): i32 {
  return load<i32>(move, 16) & 63;
}

// @inline
export function listedFlips(move: usize): v128 {
  return v128.load(move);
}

// @inline
export function listedReplies(move: usize): u64 {
  return load<u64>(move, 24);
}
