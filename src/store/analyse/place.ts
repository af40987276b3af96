// Analyse as a place. `games/open-in-analyse.ts` has the ways into it.
import { nodeAt, treeOf } from '../../engine/core/tree';
import type { GameId, Setup } from '../../engine/core/types';
import { usualSetup } from '../../engine/games';
import type { SavedAnalysis } from '../../engine/records/saved-text';
import { newRevision, revisionOf, type Revision } from '../../storage/item';
import { inOrder, nothing } from '../actions';
import { outcomeAt } from '../board/input';
import type { Scene } from '../board/scene';
import type { Action, OpenItem, Place } from '../state';
import {
  playLine,
  rememberShown,
  show,
  slotOf,
  snapshotOf,
  storeAnalysis,
  UPRIGHT,
  withAnalysis,
} from './actions';
import { isOver, setupOf } from './editor';
import { engineTasks } from './engine';
import { guess, reviewTasks } from './review';
import { analysisOf, hasResult, isGuessing, type Analysis, type Work } from './state';
import { viewOf } from './view';

function sceneOf(game: GameId, analysis: Analysis): Scene {
  const { id, board, last, draft, flipped, turning } = analysis;
  const seen = { key: id, away: null, flipped, turning, splitKeys: false };
  return draft
    ? { ...seen, position: draft.position, last: null, outcome: null }
    : { ...seen, position: board, last, outcome: outcomeAt(board, game) };
}

function emptyWork(id: string, setup: Setup): Work {
  const tree = treeOf({ setup, moves: [] });
  return { id, item: newRevision(id), tree, path: [], recorded: [], tags: {} };
}

export function workOf(id: string, item: Revision, saved: SavedAnalysis): Work {
  const { tree, path, tags, source, user, givenPlies, recorded = saved.game.moves } = saved;
  return { id, item: revisionOf(item), tree, path, tags, source, user, givenPlies, recorded };
}

/** The work with no edits to undo. If its game has a recorded result, the main game ends there. */
function opened(work: Work): Work & Pick<Analysis, 'undoStack' | 'redoStack'> {
  const { tree, recorded } = work;
  const end = hasResult(work) ? recorded : tree.end;
  return { ...work, tree: { ...tree, end }, undoStack: [], redoStack: [] };
}

/** Shows other work. Of what was on the board before, only the engine's switch stays as it was. */
export function begin(work: Work, view = UPRIGHT): Action {
  return (state, context) => {
    const { engine = 'off', resting = false } = state.analyse[work.tree.setup.game] ?? {};
    const modes = { tab: 'moves', review: null, retry: null, draft: null } as const;
    const shown = show({ ...opened(work), ...modes, ...view, engine, resting });
    return inOrder(shown, rememberShown)(state, context);
  };
}

function itemOf(analysis: Analysis): OpenItem {
  return {
    revision: analysis.item,
    catchUp({ row, content }) {
      if (content?.kind !== 'analysis') return nothing;
      const path = nodeAt(content.tree, analysis.path) ? analysis.path : content.path;
      const work = workOf(analysis.id, row, { ...content, path });
      return inOrder(show({ ...analysis, ...opened(work) }), rememberShown);
    },
    save: storeAnalysis('saved'),
    close: (state, context) =>
      begin(emptyWork(context.newId(), usualSetup(state.game)))(state, context),
  };
}

export const ANALYSE: Place = {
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
    return setup.ok && !isOver(setup.value)
      ? snapshotOf(emptyWork(analysis.id, setup.value))
      : null;
  },
  item(state) {
    const analysis = analysisOf(state);
    return analysis && !analysis.draft ? itemOf(analysis) : null;
  },
  view(state) {
    const analysis = analysisOf(state);
    return analysis ? { slot: slotOf(state.game), fields: viewOf(analysis) } : null;
  },
};

/** A position that the user has set up is a new item. The analysis that it replaces stays stored. */
export function analyseSetup(setup: Setup): Action {
  return withAnalysis(({ flipped, turning }) => (state, context) => {
    const work = emptyWork(context.newId(), setup);
    return inOrder(begin(work, { flipped, turning }), storeAnalysis())(state, context);
  });
}
