import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { makeLink } from '../../engine/game-records';
import type { Link } from '../../engine/records/link';
import type { GameId } from '../../engine/core/types';
import { enter, inOrder, showNotice } from '../actions';
import { outcomeAt } from '../board/input';
import type { Action, Place } from '../state';
import { playMove, show, start, tasks } from './attempt';
import type { Series } from './state';

/** The link to exercise `index` of the same lesson or puzzle list, if there is one. */
export function linkTo(id: GameId, series: Series, index: number): Link | undefined {
  if (series.kind === 'puzzle') {
    return series.puzzles[index] && { kind: 'puzzle', id, puzzle: series.puzzles[index].id };
  }
  const { lesson } = series;
  return lesson.exercises[index] && { kind: 'lesson', id, lesson: lesson.id, step: index + 1 };
}

const LEARN: Place = {
  name: 'learn',
  scene(state) {
    const { game, learn } = state;
    if (!learn.attempt) return null;
    const { board, steps, leadIn, side, stage } = learn.attempt;
    return {
      key: makeLink(LEARN.address(state)),
      position: board,
      last: steps.at(-1) ?? leadIn,
      outcome: outcomeAt(board, game),
      away: opponentOf(GAMES[game], side),
      flipped: false,
      splitKeys: false,
      frozen: stage !== 'trying',
    };
  },
  move: playMove,
  tasks,
  address: ({ game, learn: { attempt } }) =>
    (attempt && linkTo(game, attempt.series, attempt.series.index)) ?? {
      kind: 'resume',
      place: 'learn',
      id: game,
    },
  snapshot: () => null,
};

/** The action that starts the link's lesson or puzzle, or else shows Learn's overview. */
async function exerciseAt(link: Link & { id: GameId }): Promise<Action> {
  if (link.kind === 'puzzle') {
    const puzzles = await GAMES[link.id].loadPuzzles();
    const index = puzzles.findIndex(({ id }) => id === link.puzzle);
    if (index >= 0) return start({ kind: 'puzzle', puzzles, index });
    return inOrder(show(), showNotice({ kind: 'noSuchPuzzle' }));
  }
  if (link.kind !== 'lesson') return show();
  const course = await GAMES[link.id].loadCourse();
  const lesson = course.lessons.find(({ id }) => id === link.lesson);
  if (!lesson) return show();
  const index = lesson.exercises.findIndex((_, place) => place + 1 === link.step);
  return start({ kind: 'lesson', course, lesson, index: Math.max(index, 0) });
}

/** Opens any address that belongs to Learn. */
export async function openInLearn(link: Link & { id: GameId }): Promise<Action> {
  return inOrder(enter(LEARN, link.id), await exerciseAt(link));
}
