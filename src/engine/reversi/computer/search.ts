import type { Position, Square } from '../../core/types';

/** Scores are integers, with this many units to a disc. */
export const DISC = 32;
/** The certainty level that prunes nothing. Levels 0 to 2 skip moves that look hopeless. */
export const CERTAIN = 3;

/** One round of iterative deepening. A depth equal to the empty squares reaches the game's end. */
export interface Round {
  readonly depth: number;
  readonly certainty: number;
}

/** Scores the moves of one position. The kernel and the plain search both implement this. */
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
  /** The best move that the hash table holds for a position, or null. */
  rememberedMove(position: Position): Square | null;
  /** Positions visited since `begin`. */
  nodes(): number;
  /** A low estimate of the search speed, used to turn a time limit into a node limit. */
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
