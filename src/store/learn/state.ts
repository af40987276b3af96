import type { Course, Exercise, Lesson } from '../../engine/learn/lessons';
import type { Puzzle } from '../../engine/learn/puzzles';
import type { Position, Side } from '../../engine/core/types';
import type { Step } from '../board/scene';

/** The row of exercises that one belongs to, and its place in that. */
export type Series =
  | {
      readonly kind: 'lesson';
      readonly course: Course;
      readonly lesson: Lesson;
      readonly index: number;
    }
  | { readonly kind: 'puzzle'; readonly puzzles: readonly Puzzle[]; readonly index: number };

/** The user's try at an exercise. */
export interface ExerciseAttempt {
  readonly series: Series;
  readonly exercise: Exercise;
  readonly side: Side;
  readonly board: Position;
  /** The move that led to the exercise's position, if it comes from a game. */
  readonly leadIn: Step | null;
  /** The moves since then. */
  readonly steps: readonly Step[];
  /** `judging` waits for the values that decide on the last move. */
  readonly stage: 'trying' | 'judging' | 'slipped' | 'solved';
  /** The index of the user's latest move, or -1. After a slip, the engine plays on from there. */
  readonly latest: number;
  readonly hint: 'none' | 'idea' | 'move';
  /** There has been no slip, and no hint has shown a move. */
  readonly clean: boolean;
  /** Once it is solved: the index of the lesson's exercise to go on with, unless the lesson is done. */
  readonly following?: number;
}

export interface LearnState {
  /** Absent on the overview. */
  readonly attempt?: ExerciseAttempt;
}
