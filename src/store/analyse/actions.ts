import { positionsOf, sameSetup } from '../../engine/games';
import type { SavedAnalysis } from '../../engine/records/saved-game';
import { continued, mainGame, promoted, treeOf, withPath, type Path } from '../../engine/tree';
import type { GameId, Move } from '../../engine/types';
import { boardChanged, enter, inTurn } from '../actions';
import { outcomeAt } from '../board';
import type { Found } from '../restore';
import type { Action, Place, Snapshot } from '../state';
import { valuing } from '../values';
import { analysisOf, type Analysis, type Handover } from './state';

export function slotOf(game: GameId): string {
  return `analysis.${game}`;
}

function snapshotOf({ tree, path, tags, source }: Analysis): Snapshot {
  return { kind: 'analysis', game: mainGame(tree), tree, path, tags, source };
}

/** Every change of the tree or the path goes through here. */
function show(fields: Omit<Analysis, 'board' | 'last'>): Action {
  return (state, { tell }) => {
    const { tree, path, id, edited } = fields;
    const positions = positionsOf({ setup: tree.setup, moves: path });
    const ply = path.length;
    const last = ply > 0 ? { before: positions[ply - 1], move: path[ply - 1] } : null;
    const analysis = { ...fields, board: positions[ply], last };
    const { game } = tree.setup;
    tell({
      kind: edited ? 'played' : 'viewed',
      slot: slotOf(game),
      id,
      snapshot: snapshotOf(analysis),
    });
    return boardChanged({ ...state, analyse: { ...state.analyse, [game]: analysis } });
  };
}

function change(fields: (analysis: Analysis) => Partial<Analysis>): Action {
  return (state, context) => {
    const analysis = analysisOf(state);
    return analysis ? show({ ...analysis, ...fields(analysis) })(state, context) : state;
  };
}

export function goTo(path: Path): Action {
  return change(() => ({ path }));
}

/** Moves along the line that is shown, and stops at its ends. */
export function walk(plies: number): Action {
  return change(({ tree, path }) => ({
    path: continued(tree, path).slice(0, Math.max(0, path.length + plies)),
  }));
}

function tryMove(move: Move): Action {
  return change((analysis) => {
    const path = [...analysis.path, move];
    const tree = withPath(analysis.tree, path);
    return { tree, path, edited: analysis.edited || tree !== analysis.tree };
  });
}

export const toggleValues: Action = change(({ showsValues }) => ({ showsValues: !showsValues }));

const ANALYSE: Place = {
  name: 'analyse',
  scene(state) {
    const analysis = analysisOf(state);
    if (!analysis) return null;
    const { id: key, board: position, last } = analysis;
    const outcome = outcomeAt(position, state.game);
    return { key, position, last, outcome, away: null, flipped: false, splitKeys: false };
  },
  move: tryMove,
  tasks(state) {
    const analysis = analysisOf(state);
    const wanted = analysis?.showsValues && !outcomeAt(analysis.board, state.game);
    return wanted ? valuing(state, state.game, analysis.board) : [];
  },
  address: ({ game }) => ({ kind: 'resume', place: 'analyse', id: game }),
  snapshot(state) {
    const analysis = analysisOf(state);
    return analysis ? snapshotOf(analysis) : null;
  },
};

/** A later copy of the same match is joined to the tree, so that its variations stay. */
export function openAnalysis({ game, tree = treeOf(game), tags, source, user }: Handover): Action {
  return (state, context) => {
    const known = state.analyse[game.setup.game];
    const path = game.moves;
    const joins =
      source && known?.edited && known.source === source && sameSetup(known.tree.setup, game.setup);
    const fields = joins
      ? { ...known, tree: promoted(withPath(known.tree, path), path) }
      : { id: context.newId(), tree, edited: false, showsValues: false };
    return show({ ...fields, path, tags, source, user })(state, context);
  };
}

export function loadAnalysis(id: string, { tree, path, tags, source }: SavedAnalysis): Action {
  return show({ id, tree, path, tags, source, edited: false, showsValues: false });
}

/** Enters Analyse as it was left: in this visit, or else in storage, or else on Play's game. */
export function resumeAnalysis(
  game: GameId,
  stored: Found | undefined,
  fallback: Handover,
): Action {
  return inTurn(enter(ANALYSE, game), (state, context) => {
    if (state.analyse[game]) return state;
    const saved = stored?.saved.kind === 'analysis' && loadAnalysis(stored.id, stored.saved);
    return (saved || openAnalysis(fallback))(state, context);
  });
}
