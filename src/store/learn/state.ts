import type { Course, Exercise, Lesson } from '../../engine/learn/lessons';
import type { Puzzle } from '../../engine/learn/puzzles';
import type { Position, Side } from '../../engine/core/types';
import type { Step } from '../board/scene';

/** The lesson or puzzle list that an exercise belongs to, and the exercise's index in it. */
export type Series =
  | {
      readonly kind: 'lesson';
      readonly course: Course;
      readonly lesson: Lesson;
      readonly index: number;
    }
  | { readonly kind: 'puzzle'; readonly puzzles: readonly Puzzle[]; readonly index: number };

export interface ExerciseAttempt {
  readonly series: Series;
  readonly exercise: Exercise;
  readonly side: Side;
  readonly board: Position;
  /** The move that led to the exercise's position, if it comes from a game. */
  readonly leadIn: Step | null;
  /** The moves played from the exercise's position, by both sides. */
  readonly steps: readonly Step[];
  /** `judging` waits for the engine's verdict on the user's move; `slipped` means it was wrong. */
  readonly stage: 'trying' | 'judging' | 'slipped' | 'solved';
  /** The index in `steps` of the user's latest move, or -1 before the first. */
  readonly latest: number;
  readonly hint: 'none' | 'idea' | 'move';
  /** True until the user plays a wrong move or is shown the move by a hint. */
  readonly clean: boolean;
  /** Set on solving: the index of the lesson's next exercise. Absent if the lesson is done. */
  readonly following?: number;
}

export interface LearnState {
  /** The exercise in progress. Absent while the overview of lessons is shown. */
  readonly attempt?: ExerciseAttempt;
}
