import type { Position, Square } from '../../core/types';

/** Searches score in whole numbers, this many to a disc. */
export const DISC = 32;
/** The certainty of a search that skips nothing. Lower ones skip moves that look hopeless. */
export const CERTAIN = 3;

/** How thoroughly to search. A depth that equals the empty squares reaches the end of the game. */
export interface Round {
  readonly depth: number;
  readonly certainty: number;
}

/** What the kernel and the plain search both offer: scores for the moves of one position. */
export interface Search {
  /** Sets the position. `checkTime` is called often, and may throw to break the search off. */
  begin(position: Position, checkTime: () => void): void;
  /**
   * Drops what earlier searches learned, so that the next result does not depend on them.
   * `nodes` is the most that the next search will visit.
   */
  forget(nodes?: number): void;
  /** Ever more thorough rounds, from one ply to the exact solution. */
  rounds(empties: number): Round[];
  /** The mover's score after a legal move: exact between `alpha` and `beta`, a bound outside. */
  scoreMove(square: Square, alpha: number, beta: number, round: Round): number;
  /** The move that a search found best in any position, if that is still remembered. */
  rememberedMove(position: Position): Square | null;
  /** Positions visited since `begin`. */
  nodes(): number;
  /** A cautious figure for its pace, to turn a time into an amount of work. */
  nodesPerMs(empties: number): number;
}

export function countEmpties({ cells }: Position): number {
  return cells.filter((cell) => cell === null).length;
}

export function isExact({ depth, certainty }: Round, empties: number): boolean {
  return depth >= empties && certainty === CERTAIN;
}

/** One round for each depth from 1 to `deepest`. */
export function roundsUpTo(deepest: number, certainty: number): Round[] {
  return Array.from({ length: deepest }, (_, index) => ({ depth: index + 1, certainty }));
}
