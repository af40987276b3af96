import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { makeLink } from '../../engine/game-records';
import { dailyOrder, parseEndless } from '../../engine/learn/orders';
import type { Link } from '../../engine/records/link';
import type { GameId } from '../../engine/core/types';
import { enter, inOrder, showNotice } from '../actions';
import type { App } from '../app';
import { readView } from '../games/restore';
import { readAchievements } from '../games/catch-up';
import { outcomeAt } from '../board/input';
import type { Action, Place } from '../state';
import { playMove, show, start, tasks } from './attempt';
import { dayAt, makeDay, parseDay } from './daily';
import { awaitPuzzle, makingTasks } from './making';
import { MISTAKE_PREFIX, readMistakes } from './mistakes';
import { behaviourOf } from './series';
import type { AwaitedPuzzle, Day } from './state';
import { restoreView, viewOf, ViewSchema } from './view';

const LEARN: Place = {
  name: 'learn',
  scene(state) {
    const { game, learn } = state;
    if (!learn.attempt) return null;
    const { board, steps, leadIn, side, stage, viewed = steps.length } = learn.attempt;
    const position = steps[viewed]?.before ?? board;
    return {
      key: makeLink(LEARN.address(state)),
      position,
      last: steps[viewed - 1] ?? leadIn,
      outcome: outcomeAt(position, game),
      away: opponentOf(GAMES[game], side),
      flipped: false,
      splitKeys: false,
      frozen: stage !== 'trying',
    };
  },
  move: playMove,
  tasks: (state) => [...tasks(state), ...makingTasks(state)],
  address({ game, learn: { attempt, awaited } }) {
    if (awaited) return { kind: 'puzzle', id: game, puzzle: awaited.order.id };
    const link = attempt && behaviourOf(game, attempt.series).link(0);
    return link ?? { kind: 'resume', place: 'learn', id: game };
  },
  snapshot: () => null,
  view: ({ game, learn: { attempt, awaited } }) =>
    awaited ? null : { slot: 'learn', fields: attempt ? viewOf(game, attempt) : {} },
};

/** The puzzle of a day, or the endless one, that an id names. */
function puzzleToMake(id: string, today: Day): AwaitedPuzzle | undefined {
  const day = parseDay(id, today);
  if (day !== undefined) {
    const order = dailyOrder(makeDay(day), day);
    return { order, seriesOf: (puzzle) => ({ kind: 'daily', puzzle, day, openedOn: today }) };
  }
  const order = parseEndless(id);
  return (
    order && { order, seriesOf: (puzzle) => ({ kind: 'endless', puzzle, number: order.number }) }
  );
}

/** The action that starts the link's lesson or puzzle, or else shows Learn's overview. */
async function exerciseAt(app: App, link: Link & { id: GameId }): Promise<Action> {
  if (link.kind === 'puzzle' && link.puzzle.startsWith(MISTAKE_PREFIX)) {
    const mistakes = await readMistakes(app, link.id);
    const index = mistakes.findIndex(({ exercise }) => exercise.id === link.puzzle);
    if (index >= 0)
      return start({ kind: 'mistake', mistakes, index, openedAt: app.services.date() });
  }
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
export async function openInLearn(app: App, link: Link & { id: GameId }): Promise<Action> {
  const view =
    app.navigations.count === 1 ? readView(app.services, 'learn', ViewSchema) : undefined;
  const toMake = link.kind === 'puzzle' && puzzleToMake(link.puzzle, dayAt(app.services.date()));
  const [exercise] = await Promise.all([
    toMake ? awaitPuzzle({ ...toMake, view }) : exerciseAt(app, link),
    readAchievements(app),
  ]);
  return inOrder(enter(LEARN, link.id), exercise, restoreView(view));
}
