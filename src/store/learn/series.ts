// How each kind of series behaves. A new kind needs a case here and one in ui/learn/series-text.ts.
import { GAMES } from '../../engine/games';
import type { Exercise } from '../../engine/learn/lessons';
import { endlessOrder } from '../../engine/learn/orders';
import { exerciseOf } from '../../engine/learn/puzzles';
import type { Link } from '../../engine/records/link';
import type { GameId } from '../../engine/core/types';
import { nothing } from '../actions';
import type { Effort } from '../board/values';
import type { Achievements, Action } from '../state';
import { makeDay, missDaily, solveDaily } from './daily';
import { daysUntilDue, recordTry } from './mistakes';
import { missPuzzle, nextEndless, nextPuzzle, solveExercise, solvePuzzle } from './progress';
import type { ExerciseAttempt, Series } from './state';

/** A search ends as soon as it has its proof. With 20 empty squares, a phone needs many seconds. */
const UNTIL_PROVEN: Effort = { timeMs: 120_000 };

interface Behaviour {
  /** The search that judges a move, if the usual one may be too short. */
  readonly effort?: Effort;
  exercise(): Exercise;
  /** The link to the exercise that is `by` places further on, if there is one. 0 is this one. */
  link(by: number): Link | undefined;
  /** Records a wrong move, or a hint that showed the move. */
  miss(how: 'slip' | 'hint'): Action;
  solve(clean: boolean): Action;
  /** Where to go once it is solved. No link leads to the overview. */
  next(progress: Achievements, attempt: ExerciseAttempt): Link | undefined;
}

export function behaviourOf(game: GameId, series: Series): Behaviour {
  const puzzleLink = (puzzle?: string): Link | undefined =>
    puzzle === undefined ? undefined : { kind: 'puzzle', id: game, puzzle };

  switch (series.kind) {
    case 'lesson': {
      const { course, lesson, index } = series;
      const linkTo = (at: number): Link | undefined =>
        lesson.exercises[at] && { kind: 'lesson', id: game, lesson: lesson.id, step: at + 1 };
      return {
        exercise: () => lesson.exercises[index],
        link: (by) => linkTo(index + by),
        miss: () => nothing,
        solve: () => solveExercise(lesson, index),
        next(_, { following }) {
          if (following !== undefined) return linkTo(following);
          const after = course.lessons[course.lessons.indexOf(lesson) + 1];
          return after && { kind: 'lesson', id: game, lesson: after.id };
        },
      };
    }
    case 'puzzle': {
      const { puzzles, index } = series;
      const puzzle = puzzles[index];
      return {
        exercise: () => exerciseOf(GAMES[game], puzzle),
        link: (by) => puzzleLink(puzzles[index + by]?.id),
        miss: () => missPuzzle(puzzle),
        solve: (clean) => solvePuzzle(puzzle, clean),
        next: (progress) =>
          puzzleLink(
            nextPuzzle(progress, game, puzzles, index)?.id ??
              nextEndless(progress, game, puzzle.difficulty),
          ),
      };
    }
    case 'endless': {
      const { puzzle, number } = series;
      const { difficulty } = puzzle;
      return {
        effort: UNTIL_PROVEN,
        exercise: () => exerciseOf(GAMES[game], puzzle),
        link: (by) =>
          number + by > 0 ? puzzleLink(endlessOrder(difficulty, number + by).id) : undefined,
        miss: () => missPuzzle(puzzle),
        solve: (clean) => solvePuzzle(puzzle, clean),
        next: (progress) => puzzleLink(nextEndless(progress, game, difficulty, number)),
      };
    }
    case 'mistake': {
      const { mistakes, index, openedAt } = series;
      const others = [...mistakes.slice(index + 1), ...mistakes.slice(0, index)];
      return {
        exercise: () => mistakes[index].exercise,
        link: (by) => puzzleLink(mistakes[index + by]?.exercise.id),
        miss: () => recordTry(mistakes[index], false),
        solve: (clean) => recordTry(mistakes[index], clean),
        next: (progress) =>
          puzzleLink(
            others.find((one) => daysUntilDue(progress, one, openedAt) === 0)?.exercise.id,
          ),
      };
    }
    case 'daily': {
      const { puzzle, day, openedOn } = series;
      return {
        exercise: () => exerciseOf(GAMES[game], puzzle),
        link: (by) => (by > 0 && day + by > openedOn ? undefined : puzzleLink(makeDay(day + by))),
        miss: (how) => missDaily(day, how),
        solve: () => solveDaily(day, openedOn),
        next: () => undefined,
      };
    }
  }
}
