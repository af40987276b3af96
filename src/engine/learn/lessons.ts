// Lessons are data: a few exercises each. A puzzle is one more exercise.
import { valueOf, type MoveValue } from '../core/engine';
import { sameMove } from '../core/notation';
import type { Fault, Mark, Merit } from './reasons';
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

/** The user plays the side to move. Without `answers`, each move must keep that side's win. */
export interface Exercise {
  readonly id: string;
  readonly game: Game;
  /** The moves that solve it at once, for an exercise with no proven win to keep. */
  readonly answers?: readonly Move[];
  /** How many good moves solve it. If absent, it is played to the end. */
  readonly length?: number;
  /** Marks shown on the board until the first move. */
  readonly marks?: readonly Mark[];
  /** Marks shown after the intended move has solved it, in place of that move's own. */
  readonly reveals?: readonly Mark[];
  /** `shown` draws each intended move. With `none` there is no hint, and a slip starts it over. */
  readonly help?: 'shown' | 'none';
  /** The rule that decides the first move. */
  readonly teaches?: LessonRule;
  /** It asks for the move of its rule: another is refused, even if that keeps the win. */
  readonly isStrict?: boolean;
  /** With `answers`: the faults that are its subject. Any other wrong move is told what was asked. */
  readonly warnsOf?: readonly Fault[];
  /** The reason that the explainer must give for the first move. A test checks it. */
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
  /** The rules that lead to these moves. Empty if the moves do not come from the rules. */
  readonly ruleSteps: readonly RuleStep[];
}

/** The coach's steps for a position, or none if they use a rule that only a later lesson teaches. */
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

/** Whether a move is one of the exercise's `answers`, or else keeps the win by `values`. */
export function isAccepted(exercise: Exercise, move: Move, values: readonly MoveValue[]): boolean {
  return (
    exercise.answers?.some((answer) => sameMove(answer, move)) ?? valueOf(move, values).score > 0
  );
}

/** The moves that the lesson's rules give, if they still win; otherwise the engine's best move. */
export function intentionOf(
  exercise: Exercise,
  values: readonly MoveValue[],
  ruleSteps: readonly RuleStep[],
): Intention {
  if (exercise.answers) return { moves: exercise.answers, ruleSteps: [] };
  const moves = ruleSteps.at(-1)?.moves.filter((move) => isAccepted(exercise, move, values)) ?? [];
  return moves.length > 0 ? { moves, ruleSteps } : { moves: [values[0].move], ruleSteps: [] };
}
