import type { Engine, MoveValue } from '../core/engine';
import type { Order, Puzzle } from './puzzles';
import type { Random } from '../core/random';
import type { Move, Position } from '../core/types';

/** The fewest legal moves that a puzzle has. */
export const MIN_CHOICES = 3;

export type Kind = Pick<Puzzle, 'theme' | 'difficulty'>;

/** A position from a game, in which exactly one of several moves wins. */
export interface Candidate {
  readonly position: Position;
  readonly solution: MoveValue;
}

/** A position, with the moves that lead to it from the usual start. */
export interface Proposal {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** What makes a good puzzle in one game. */
export interface Recipe {
  readonly themes: readonly Puzzle['theme'][];
  /** Proposes a batch of positions that may be puzzles. */
  propose(engine: Engine, random: Random, order?: Order & Kind): Proposal[];
  /** Which of a batch's puzzles an order gets, where several orders share a batch. Else any. */
  turnOf?(order: Order): number;
  /** The puzzle's theme and difficulty, or null if it would be a poor one. */
  classify(candidate: Candidate, engine: Engine): Kind | null;
  /** How long the solution is. It orders the puzzles of one difficulty. */
  length(candidate: Candidate): number;
  /** A key that is equal for positions that pose the same problem, such as mirror images. */
  shapeKey(position: Position): string;
}
