// The words that depend on the kind of series. Its behaviour is in store/learn/series.ts.
import { makeMove } from '../../engine/core/notation';
import { placeOf } from '../../engine/learn/puzzles';
import { resultOn } from '../../store/learn/daily';
import { daysUntilDue } from '../../store/learn/mistakes';
import { isMissed } from '../../store/learn/progress';
import type { ExerciseAttempt } from '../../store/learn/state';
import type { State } from '../../store/state';
import { sentences } from '../text/phrases';
import type { Translate } from '../text/translate';
import { dayResultText, dayText } from './daily-text';
import { lessonText } from './lesson-text';

export interface SeriesText {
  readonly title: string;
  /** The exercise's place in its series, such as "2 of 4". */
  readonly place: string;
  readonly task: string;
  /** Replaces the idea that a hint takes from the explainer. */
  readonly hint?: string;
  /** The headline once it is solved. Without one, the move is praised. */
  readonly solved?: string;
  /** A closing remark. */
  readonly done?: string;
  /** The label of the button that leads on. */
  readonly next: string;
}

export function seriesText(
  t: Translate<'learn'>,
  { game, achievements }: State,
  { series, exercise, clean, following, isReplay }: ExerciseAttempt,
): SeriesText {
  switch (series.kind) {
    case 'lesson': {
      const { lesson, index } = series;
      const own = (suffix = ''): string =>
        lessonText(t, game, `${lesson.id}.${exercise.id}${suffix}`);
      return {
        title: lessonText(t, game, lesson.id),
        place: t('place', { number: index + 1, total: lesson.exercises.length }),
        task: own(),
        hint: own('.hint'),
        done: own('.done'),
        solved: following === undefined ? t('lesson.done') : undefined,
        next: t(following === undefined ? 'lesson.next' : 'continue'),
      };
    }
    case 'mistake': {
      const { mistakes, index, openedAt } = series;
      const count = daysUntilDue(achievements, mistakes[index], openedAt);
      return {
        title: t('mistakes'),
        place: t('place', { number: index + 1, total: mistakes.length }),
        task: t('mistakes.task', {
          move: makeMove(exercise.game.setup.size, mistakes[index].played),
        }),
        done: count === Infinity ? t('mistakes.cleared') : t('mistakes.returns', { count }),
        next: t('puzzle.next'),
      };
    }
    case 'daily': {
      const { puzzle, day } = series;
      const result = resultOn(achievements, game, day);
      return {
        title: t('daily'),
        place: dayText(t, day, { day: 'numeric', month: 'short' }),
        task: t(`puzzle.${puzzle.theme}`),
        done: dayResultText(t, result),
        solved: t('puzzle.solved'),
        next: t('continue'),
      };
    }
    case 'puzzle':
    case 'endless': {
      const puzzle = series.kind === 'puzzle' ? series.puzzles[series.index] : series.puzzle;
      const returns = isMissed(achievements, game, puzzle);
      return {
        title: t(`puzzle.title.${puzzle.difficulty}`),
        place:
          series.kind === 'puzzle'
            ? t('place', placeOf(puzzle, series.puzzles))
            : t('endless.place', { number: series.number }),
        task: sentences(
          clean && returns && !isReplay && t('puzzle.back'),
          t(`puzzle.${puzzle.theme}`),
        ),
        done: returns ? t('puzzle.returns') : undefined,
        solved: t('puzzle.solved'),
        next: t('puzzle.next'),
      };
    }
  }
}
