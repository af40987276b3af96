import type { Puzzle } from '../../engine/puzzles';
import type { Position, Side } from '../../engine/types';
import type { Step } from '../state';

/** The user's try at a puzzle. */
export interface Exercise {
  readonly puzzle: Puzzle;
  readonly side: Side;
  readonly board: Position;
  /** The moves since the puzzle's position. */
  readonly steps: readonly Step[];
}

export interface LearnState {
  /** Absent on the overview. */
  readonly exercise?: Exercise;
}
