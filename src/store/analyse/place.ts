// Analyse as a place, and the ways into it.
import { sameSetup } from '../../engine/core/rules';
import type { SavedAnalysis } from '../../engine/records/saved-text';
import { isPlain, promoted, treeOf, withPath } from '../../engine/core/tree';
import type { GameId, Setup } from '../../engine/core/types';
import { enter, inOrder, nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Resumable } from '../games/restore';
import type { Action, Place } from '../state';
import type { Scene } from '../board/scene';
import { autosave, playLine, show, snapshotOf, UPRIGHT, withAnalysis } from './actions';
import { setupOf } from './editor';
import { engineTasks } from './engine';
import { guess, reviewTasks, startReview } from './review';
import { analysisOf, isGuessing, type Analysis, type Handover, type Work } from './state';

export { slotOf } from './actions';

function sceneOf(game: GameId, analysis: Analysis): Scene {
  const { id, board, last, draft, flipped, turning } = analysis;
  const seen = { key: id, away: null, flipped, turning, splitKeys: false };
  return draft
    ? { ...seen, position: draft.position, last: null, outcome: null }
    : { ...seen, position: board, last, outcome: outcomeAt(board, game) };
}

function workOn(id: string, setup: Setup): Work {
  return { id, tree: treeOf({ setup, moves: [] }), path: [], recorded: [], tags: {}, edited: true };
}

const ANALYSE: Place = {
  name: 'analyse',
  scene(state) {
    const analysis = analysisOf(state);
    return analysis ? sceneOf(state.game, analysis) : null;
  },
  move: (move) =>
    withAnalysis((analysis) => {
      if (analysis.draft) return null;
      return analysis.retry && isGuessing(analysis)
        ? guess(analysis.retry, move)
        : playLine([move]);
    }),
  tasks(state) {
    const analysis = analysisOf(state);
    if (!analysis || analysis.draft) return [];
    return [...engineTasks(state, analysis), ...reviewTasks(analysis)];
  },
  address: ({ game }) => ({ kind: 'resume', place: 'analyse', id: game }),
  snapshot(state) {
    const analysis = analysisOf(state);
    if (!analysis?.draft) return analysis ? snapshotOf(analysis) : null;
    const setup = setupOf(state.game, analysis.draft);
    return setup.ok ? snapshotOf(workOn(analysis.id, setup.value)) : null;
  },
};

/** Of what was on the board before, only the engine's switch stays as it was. */
function begin(work: Work, view = UPRIGHT): Action {
  return (state, context) => {
    const { engine = 'off', resting = false } = state.analyse[work.tree.setup.game] ?? {};
    const modes = { beforeDeleting: null, review: null, retry: null, draft: null };
    return show({ ...work, ...modes, ...view, engine, resting })(state, context);
  };
}

/** A later copy of the same match is joined to the tree, so that its variations stay. */
export function openAnalysis(handover: Handover): Action {
  const { game, tree = treeOf(game), tags, source, user, listed, review } = handover;
  return (state, context) => {
    const known = state.analyse[game.setup.game];
    const path = game.moves;
    const isCopy = source && known?.source === source && sameSetup(known.tree.setup, game.setup);
    const kept =
      isCopy && (known.edited || !isPlain(known.tree))
        ? { id: known.id, tree: promoted(withPath(known.tree, path), path), edited: true }
        : { id: context.newId(), tree, edited: false };
    const work = { ...kept, path, recorded: path, tags, source, user, listed };
    return inOrder(begin(work), autosave, review ? startReview() : nothing)(state, context);
  };
}

function workOf(id: string, saved: SavedAnalysis): Work {
  const { tree, path, tags, source, user, recorded = saved.game.moves, edited = false } = saved;
  return { id, tree, path, tags, source, user, recorded, edited };
}

/** Until the user adds to it, it is only looked at. */
export function loadAnalysis(id: string, saved: SavedAnalysis): Action {
  return inOrder(begin({ ...workOf(id, saved), edited: false }), autosave);
}

/** Enters Analyse as it was left: in this visit, or else in storage, or else on Play's game. */
export function resumeAnalysis(
  game: GameId,
  stored: Resumable | undefined,
  fallback: Handover,
): Action {
  return inOrder(enter(ANALYSE, game), (state, context) => {
    if (state.analyse[game]) return state;
    const saved = stored?.saved.kind === 'analysis' && begin(workOf(stored.id, stored.saved));
    return (saved || openAnalysis(fallback))(state, context);
  });
}

/** A position that the user has set up is work of their own, and is kept among the recent games. */
export function analyseSetup(setup: Setup): Action {
  return withAnalysis(
    ({ flipped, turning }) =>
      (state, context) =>
        inOrder(begin(workOn(context.newId(), setup), { flipped, turning }), autosave)(
          state,
          context,
        ),
  );
}
