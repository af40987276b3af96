import type { Course, Exercise, Lesson } from '../../engine/learn/lessons';
import type { MadePuzzle } from '../../engine/learn/generator';
import type { Order, Puzzle } from '../../engine/learn/puzzles';
import type { Move, Position, Side } from '../../engine/core/types';
import type { Step } from '../board/scene';

/** A date of the calendar, as the number of days since 1 January 1970. */
export type Day = number;

/** A position in which the user went wrong, with the move of the game. */
export interface Mistake {
  readonly exercise: Exercise;
  readonly played: Move;
  /** The number of games in which the user went wrong here. */
  readonly times: number;
}

/** The lesson or run of puzzles that an exercise belongs to, and the exercise's place in it. */
export type Series =
  | {
      readonly kind: 'mistake';
      readonly mistakes: readonly Mistake[];
      readonly index: number;
      readonly openedAt: number;
    }
  | { readonly kind: 'daily'; readonly puzzle: Puzzle; readonly day: Day; readonly openedOn: Day }
  | { readonly kind: 'endless'; readonly puzzle: Puzzle; readonly number: number }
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
  /** While the user steps through a solved exercise: how many of `steps` are on the board. */
  readonly viewed?: number;
  /** A try right after solving it. It changes no progress, as the answer is fresh in mind. */
  readonly isReplay?: boolean;
}

/** What a reload brings back of an attempt, so that a long exercise goes on where it was. */
export interface View extends Pick<
  ExerciseAttempt,
  'stage' | 'latest' | 'hint' | 'clean' | 'following' | 'isReplay'
> {
  readonly address: string;
  readonly moves: string;
}

/** A puzzle that the user has asked for, and that is still being made. */
export interface AwaitedPuzzle {
  readonly order: Order;
  /** The series that it belongs to, once it is there. */
  seriesOf(puzzle: Puzzle): Series;
  /** The attempt at it that a reload has interrupted. */
  readonly view?: View;
}

export interface LearnState {
  /** The exercise in progress. Absent while the overview of lessons is shown. */
  readonly attempt?: ExerciseAttempt;
  readonly awaited?: AwaitedPuzzle;
  /** The puzzles that were made since the page loaded. Null where that failed. */
  readonly made?: Readonly<Partial<Record<string, MadePuzzle | null>>>;
}
