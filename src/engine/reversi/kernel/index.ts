// What the host sees. Positions cross as two bitboards, the mover's first.
import { bitsOf, count, discsOf, prepareDiscs } from './discs';
import { evaluate, indexPatterns } from './evaluation';
import { prepareQuadrants } from './last-squares';
import { END, INDEX_BYTES, INDICES, MOBILITY_WEIGHTS, STAGE_BYTES, TABLE } from './layout';
import { flipsOf, legalMoves, prepareMoves, withMove } from './moves';
import { INFINITE, NO_MOVE } from './score';
import { search } from './search';
import { find, storedMove } from './table';

export { addPatternSquare, blendStage, setGroupOffset } from './evaluation';
export { nodeCount, restartCount } from './nodes';
export { ageTable, forget, shrinkTable } from './table';

export const indicesAddress = INDICES;
export const mobilityAddress = MOBILITY_WEIGHTS;
/** Room for the weights on their way in. The table takes it over once the host has cleared it. */
export const scratchAddress = TABLE;
export const weightsPerStage = STAGE_BYTES / 2;

const PAGE_BYTES = 65536;

memory.grow(i32(END / PAGE_BYTES) + 1 - memory.size());
prepareDiscs();
prepareMoves();
prepareQuadrants();

export function moves(own: u64, other: u64): u64 {
  return legalMoves(discsOf(own), discsOf(other));
}

export function flips(own: u64, other: u64, square: i32): u64 {
  return bitsOf(flipsOf(discsOf(own), discsOf(other), square));
}

export function estimate(own: u64, other: u64): i32 {
  return evaluate(discsOf(own), discsOf(other));
}

/** For training: writes the patterns' indices, then each side's number of moves, as 16-bit values. */
export function describe(ownLow: u32, ownHigh: u32, otherLow: u32, otherHigh: u32): void {
  const own = (u64(ownHigh) << 32) | u64(ownLow);
  const other = (u64(otherHigh) << 32) | u64(otherLow);
  indexPatterns(own, other);
  store<u16>(INDICES + INDEX_BYTES, count(moves(own, other)));
  store<u16>(INDICES + INDEX_BYTES + 2, count(moves(other, own)));
}

export function scorePosition(own: u64, other: u64, depth: i32, certainty: i32): i32 {
  return search(discsOf(own), discsOf(other), -INFINITE, INFINITE, depth, certainty);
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

/** The best move that the table remembers, or -1. */
export function rememberedMove(own: u64, other: u64): i32 {
  const entry = find(own, other);
  return entry && storedMove(entry) != NO_MOVE ? storedMove(entry) : -1;
}
