// Lessons are data: a few exercises each. A puzzle is one more exercise.
import type { MoveValue } from './brain';
import type { Rule } from './cat-and-mouse/method';
import { sameMove } from './notation';
import type { Mark, Merit } from './reasons';
import { valueOf } from './review';
import type { Game, Move, Position } from './types';

/** The user takes the side to move. Unless it has `answers`, every move must keep that side's win. */
export interface Exercise {
  readonly id: string;
  readonly game: Game;
  /** Where no proven win is at stake: the moves that solve it at once. */
  readonly answers?: readonly Move[];
  /** The good moves that it asks for. Without a number it is played to the end. */
  readonly length?: number;
  /** Drawn until the first move. */
  readonly marks?: readonly Mark[];
  /** Drawn once the intended move has solved it, in place of that move's own marks. */
  readonly reveals?: readonly Mark[];
  /** `shown` draws each intended move. With `none` there is no hint, and a slip starts it over. */
  readonly help?: 'shown' | 'none';
  /** The rule that decides the first move. */
  readonly teaches?: Rule;
  /** The merit of the first move. */
  readonly shows?: Merit;
}

export interface Lesson {
  readonly id: string;
  readonly exercises: readonly Exercise[];
}

export interface Intention {
  readonly move: Move;
  readonly rule?: Rule;
}

export interface Course {
  readonly lessons: readonly Lesson[];
  /** What the lessons' rules would play, where they have an opinion. */
  readonly coach?: (position: Position) => readonly Intention[];
}

/** `values` are those of the position; an exercise with answers needs none. */
export function isAccepted(exercise: Exercise, move: Move, values: readonly MoveValue[]): boolean {
  return (
    exercise.answers?.some((answer) => sameMove(answer, move)) ?? valueOf(move, values).score > 0
  );
}

/** The moves that an exercise means: the coach's if they still win, otherwise the best one. */
export function intentionsOf(
  exercise: Exercise,
  position: Position,
  values: readonly MoveValue[],
  coach?: Course['coach'],
): readonly Intention[] {
  if (exercise.answers) return exercise.answers.map((move) => ({ move }));
  const coached = (coach?.(position) ?? []).filter(({ move }) =>
    isAccepted(exercise, move, values),
  );
  return coached.length > 0 ? coached : [{ move: values[0].move }];
}
