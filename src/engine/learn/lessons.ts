// Lessons are data: a few exercises each. A puzzle is one more exercise.
import { valueOf, type MoveValue } from '../core/engine';
import { sameMove } from '../core/notation';
import type { Mark, Merit } from './reasons';
import type { Game, Move, Position, Square } from '../core/types';

/** Each habit keeps the moves that suit it best, and the next habit chooses among those. */
export const HABITS = ['trap', 'fence', 'gap', 'back', 'spare', 'lane', 'near'] as const;
export type Habit = (typeof HABITS)[number];
export type LessonRule = Habit | 'pattern';

/** One step of the taught method: a rule that narrowed the choice, and the moves that it left. */
export interface RuleStep {
  readonly rule: LessonRule;
  readonly moves: readonly (Move & { readonly from: Square })[];
}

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
  readonly teaches?: LessonRule;
  /** The merit of the first move. */
  readonly shows?: Merit;
}

export interface Lesson {
  readonly id: string;
  readonly exercises: readonly Exercise[];
}

export interface Course {
  readonly lessons: readonly Lesson[];
  /** How the lessons' rules narrow the choice of a move. */
  readonly coach?: (position: Position) => readonly RuleStep[];
}

/** What an exercise means the user to play. */
export interface Intention {
  readonly moves: readonly Move[];
  /** The rules that lead to them; none where they do not come from the rules. */
  readonly ruleSteps: readonly RuleStep[];
}

/** The coach keeps silent where it would need a rule from a later lesson. */
export function ruleStepsIn(
  { lessons, coach }: Course,
  lesson: Lesson,
  position: Position,
): readonly RuleStep[] {
  const soFar = lessons.slice(0, lessons.indexOf(lesson) + 1).flatMap(({ exercises }) => exercises);
  const ruleSteps = coach?.(position) ?? [];
  return ruleSteps.every(({ rule }) => soFar.some(({ teaches }) => teaches === rule))
    ? ruleSteps
    : [];
}

/** `values` are those of the position; an exercise with answers needs none. */
export function isAccepted(exercise: Exercise, move: Move, values: readonly MoveValue[]): boolean {
  return (
    exercise.answers?.some((answer) => sameMove(answer, move)) ?? valueOf(move, values).score > 0
  );
}

/** The moves that the rules give if they still win, otherwise the best one. */
export function intentionOf(
  exercise: Exercise,
  values: readonly MoveValue[],
  ruleSteps: readonly RuleStep[],
): Intention {
  if (exercise.answers) return { moves: exercise.answers, ruleSteps: [] };
  const moves = ruleSteps.at(-1)?.moves.filter((move) => isAccepted(exercise, move, values)) ?? [];
  return moves.length > 0 ? { moves, ruleSteps } : { moves: [values[0].move], ruleSteps: [] };
}
