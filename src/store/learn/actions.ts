import * as v from 'valibot';
import { opponentOf, startsWith } from '../../engine/core/rules';
import { GAMES, positionsOf } from '../../engine/games';
import { makeLink, makeMoves, parseMoves } from '../../engine/game-records';
import type { Link } from '../../engine/records/link';
import type { GameId } from '../../engine/core/types';
import { enter, inOrder, nothing, showNotice } from '../actions';
import type { App } from '../app';
import { readView } from '../games/restore';
import { readAchievements } from '../games/sync';
import { outcomeAt } from '../board/input';
import type { Action, Place } from '../state';
import { playMove, show, start, tasks } from './attempt';
import { behaviourOf } from './series';

/** What a reload brings back of an attempt, so that a long exercise goes on where it was. */
const View = v.object({
  address: v.string(),
  moves: v.string(),
  stage: v.picklist(['trying', 'judging', 'slipped', 'solved']),
  latest: v.number(),
  hint: v.picklist(['none', 'idea', 'move']),
  clean: v.boolean(),
  following: v.optional(v.number()),
});
type View = v.InferOutput<typeof View>;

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
    (attempt && behaviourOf(game, attempt.series).link(0)) ?? {
      kind: 'resume',
      place: 'learn',
      id: game,
    },
  snapshot: () => null,
  view(state) {
    if (!state.learn.attempt) return { slot: 'learn', fields: {} };
    const { exercise, steps, stage, latest, hint, clean, following } = state.learn.attempt;
    const { setup } = exercise.game;
    const moves = makeMoves({
      setup,
      moves: [...exercise.game.moves, ...steps.map(({ move }) => move)],
    });
    const address = makeLink(LEARN.address(state));
    const fields: View = { address, moves, stage, latest, hint, clean, following };
    return { slot: 'learn', fields };
  },
};

function restoreView({ address, moves: text, ...fields }: View): Action {
  return (state, context) => {
    const { attempt } = state.learn;
    if (!attempt || address !== makeLink(LEARN.address(state))) return state;
    const { setup, moves: given } = attempt.exercise.game;
    const moves = parseMoves(setup, text);
    if (!moves.ok || !startsWith(moves.value, given)) return state;
    const positions = positionsOf({ setup, moves: moves.value });
    const steps = moves.value.map((move, ply) => ({ before: positions[ply], move }));
    const board = positions[steps.length];
    return show({ ...attempt, ...fields, board, steps: steps.slice(given.length) })(state, context);
  };
}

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
export async function openInLearn(app: App, link: Link & { id: GameId }): Promise<Action> {
  const view = app.navigations.count === 1 && readView(app.services, 'learn', View);
  const [exercise] = await Promise.all([exerciseAt(link), readAchievements(app)]);
  return inOrder(enter(LEARN, link.id), exercise, view ? restoreView(view) : nothing);
}
