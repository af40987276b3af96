// The exports of the Reversi search kernel, which is AssemblyScript compiled to WebAssembly. A
// position is passed as two bitboards, the mover's first.
import { bitsOf, discsOf, prepareDiscs } from './discs';
import { evaluate } from './evaluation';
import { prepareFeatures } from './features';
import { prepareQuadrants } from './last-squares';
import {
  DEVIATIONS,
  EMBEDDING_WEIGHTS,
  END,
  HEAD_WEIGHTS,
  ORDERING_WEIGHTS,
  SQUARE_PRIORITIES,
  SQUARES,
} from './layout';
import { flipsOf, legalMoves, prepareMoves, withMove } from './moves';
import { INFINITE, NO_MOVE } from './score';
import { CERTAIN, search } from './search';
import { find, storedMove } from './table';

export { countUses, learn, modelAddress, samplesAddress } from './learning';
export { forgetEstimates } from './evaluation';
export { nodeCount, restartCount } from './nodes';
export { shallowDepth } from './search';
export { ageTable, forget, shrinkTable } from './table';

export const squarePrioritiesAddress = SQUARE_PRIORITIES;
export const orderingAddress = ORDERING_WEIGHTS;
export const deviationsAddress = DEVIATIONS;
export const headsAddress = HEAD_WEIGHTS;
export const embeddingsAddress = EMBEDDING_WEIGHTS;

const PAGE_BYTES = 65536;

memory.grow(i32(END / PAGE_BYTES) + 1 - memory.size());
prepareDiscs();
prepareMoves();
prepareQuadrants();
prepareFeatures();

export function moves(own: u64, other: u64): u64 {
  return legalMoves(discsOf(own), discsOf(other));
}

export function flips(own: u64, other: u64, square: i32): u64 {
  return bitsOf(flipsOf(discsOf(own), discsOf(other), square));
}

export function estimate(own: u64, other: u64): i32 {
  return evaluate(discsOf(own), discsOf(other));
}

export function scorePosition(own: u64, other: u64, depth: i32, certainty: i32): i32 {
  return search(discsOf(own), discsOf(other), -INFINITE, INFINITE, depth, certainty);
}

/** Whether the exact score is above `alpha`. Training uses it to measure the move ordering. */
export function exceeds(own: u64, other: u64, alpha: i32): bool {
  return search(discsOf(own), discsOf(other), alpha, alpha + 1, SQUARES, CERTAIN) > alpha;
}

/** The mover's score after a move, which counts as the first ply of `depth`. */
export function scoreMove(
  own: u64,
  other: u64,
  square: i32,
  alpha: i32,
  beta: i32,
  depth: i32,
  certainty: i32,
): i32 {
  const flipped = flipsOf(discsOf(own), discsOf(other), square);
  const next = v128.xor(discsOf(other), flipped);
  const moved = withMove(discsOf(own), flipped, square);
  return -search(next, moved, -beta, -alpha, depth - 1, certainty);
}

/** The best move that the transposition table holds for the position, or -1. */
export function rememberedMove(own: u64, other: u64): i32 {
  const entry = find(own, other);
  return entry && storedMove(entry) != NO_MOVE ? storedMove(entry) : -1;
}
