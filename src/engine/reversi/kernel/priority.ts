// Cheap move ordering for the endgame. It favours moves that are likely to cut off and leave a
// small tree. computer/kernel.ts supplies the weights, in the order of `ORDERING_TERMS`.
import { bitAt, BORDER, CORNERS, count, INNER_COLUMNS } from './discs';
import { ORDERING_WEIGHTS, SQUARE_PRIORITIES } from './layout';

/** The priority of each reply that a move leaves. The fitted weights are relative to this. */
const REPLY = -100;
const CORNER_REPLY = 0;
const X_SQUARE_REPLY = 1;
const EXPOSED_SQUARE = 2;
const BORDER_DISC = 3;
const OWN_DISC = 4;
const ODD_QUADRANT = 5;
const ESTIMATE = 6;
const ESTIMATE_BEYOND_NEED = 7;

const X_SQUARES: u64 = 0x0042000000004200;

// @inline
function weigh(term: i32, amount: i32): i32 {
  return amount * load<i32>(term << 2, ORDERING_WEIGHTS);
}

// @inline
function neighbours(discs: u64): u64 {
  const inner = discs & INNER_COLUMNS;
  const beside = (inner << 1) | (inner >> 1);
  return beside | ((beside | discs) << 8) | ((beside | discs) >> 8);
}

/** `moved` and `empty` are the mover's discs and the empty squares after the move. */
// @inline
export function quickPriority(square: i32, moved: u64, empty: u64, replies: u64, odd: u64): i32 {
  return (
    load<i32>(square << 2, SQUARE_PRIORITIES) +
    count(replies) * REPLY +
    weigh(CORNER_REPLY, count(replies & CORNERS)) +
    weigh(X_SQUARE_REPLY, count(replies & X_SQUARES)) +
    weigh(EXPOSED_SQUARE, count(neighbours(moved) & empty)) +
    weigh(BORDER_DISC, count(moved & BORDER)) +
    weigh(OWN_DISC, count(moved)) +
    weigh(ODD_QUADRANT, count(bitAt(square) & odd))
  );
}

/** The priority for an estimate that lies `surplus` above `alpha`. The weights are per disc. */
// @inline
export function estimatePriority(surplus: i32): i32 {
  return (weigh(ESTIMATE, surplus) + weigh(ESTIMATE_BEYOND_NEED, max(0, surplus))) >> 5;
}
