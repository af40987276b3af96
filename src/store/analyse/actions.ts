// Walking through the tree, and changing it.
import { ANALYSIS } from '../../engine/analysis-definitions';
import { GAMES, positionsOf } from '../../engine/games';
import { sameMove } from '../../engine/core/notation';
import { turnMove } from '../../engine/core/symmetry';
import { edited, isStored } from '../../storage/item';
import { emitVersion, savedText } from '../storing';
import {
  continued,
  mainGame,
  nodeAt,
  promoted,
  withComment,
  without,
  withPath,
  type Node,
  type Path,
} from '../../engine/core/tree';
import type { GameId, Move } from '../../engine/core/types';
import { boardChanged, inOrder, nothing } from '../actions';
import type { Action } from '../state';
import type { Snapshot } from '../../engine/records/saved-text';
import {
  analysisOf,
  hasResult,
  pliesInMainGame,
  samePath,
  type Analysis,
  type TreeVersion,
  type Work,
} from './state';

const MAX_UNDO = 500;

export function slotOf(game: GameId): string {
  return `analysis.${game}`;
}

export function snapshotOf(work: Omit<Work, 'id' | 'item'>): Snapshot {
  const { tree, path, tags, source, user, recorded, givenPlies } = work;
  const game = mainGame(tree);
  return { kind: 'analysis', game, tree, path, tags, source, user, recorded, givenPlies };
}

/** Puts the end of the path on the board. */
export function show(
  fields: Omit<Analysis, 'board' | 'last' | 'solved' | 'untyped' | 'revealed'>,
): Action {
  return (state) => {
    const { tree, path } = fields;
    const positions = positionsOf({ setup: tree.setup, moves: path });
    const ply = path.length;
    const last = ply > 0 ? { before: positions[ply - 1], move: path[ply - 1] } : null;
    const engine = fields.engine === 'off' ? 'off' : 'on';
    const fresh = { solved: null, untyped: tree, revealed: false };
    const analysis: Analysis = { ...fields, ...fresh, board: positions[ply], last, engine };
    return boardChanged({ ...state, analyse: { ...state.analyse, [tree.setup.game]: analysis } });
  };
}

/** Does nothing where Analyse has not been opened. */
export function withAnalysis(act: (analysis: Analysis) => Action | null): Action {
  return (state, context) => {
    const analysis = analysisOf(state);
    return (analysis && act(analysis)?.(state, context)) ?? state;
  };
}

/** Has a reload bring the analysis back. One that is not stored goes along as text. */
export const rememberShown: Action = withAnalysis((analysis) => (state, { emit, date }) => {
  const text = isStored(analysis.item) ? undefined : savedText(snapshotOf(analysis), date);
  emit({ kind: 'shown', slot: slotOf(state.game), shown: { revision: analysis.item, text } });
  return state;
});

/** Stores the analysis as the next version of its item. */
export function storeAnalysis(how: 'edited' | 'typed' | 'saved' = 'edited'): Action {
  return withAnalysis((analysis) => (state, context) => {
    const { newId, date } = context;
    const item = { ...edited(analysis.item, newId, date), saved: how === 'saved' || undefined };
    const text = (): string => savedText(snapshotOf(analysis), date);
    emitVersion(context, 'game', item, text, how === 'typed');
    return inOrder(
      adjust(() => ({ item })),
      rememberShown,
    )(state, context);
  });
}

/** Changes what neither moves the board nor is stored. */
export function adjust(fields: (analysis: Analysis) => Partial<Analysis>): Action {
  return withAnalysis((analysis) => (state) => ({
    ...state,
    analyse: { ...state.analyse, [state.game]: { ...analysis, ...fields(analysis) } },
  }));
}

function versionOf({ tree, path, recorded, source }: Analysis): TreeVersion {
  return { tree, path, recorded, source };
}

/** The two stacks after one more edit. */
function stacked(analysis: Analysis): Pick<Analysis, 'undoStack' | 'redoStack'> {
  return {
    undoStack: [...analysis.undoStack, versionOf(analysis)].slice(-MAX_UNDO),
    redoStack: [],
  };
}

/** Every change of the path goes through here. The tree is stored only if it has changed too. */
function change(fields: (analysis: Analysis) => Partial<Analysis>): Action {
  return withAnalysis((analysis) => {
    const changed = fields(analysis);
    const isEdit = changed.tree && changed.tree !== analysis.tree;
    const edit = isEdit && stacked(analysis);
    return inOrder(
      show({ ...analysis, retry: null, ...edit, ...changed }),
      isEdit ? storeAnalysis() : nothing,
    );
  });
}

export function goTo(path: Path): Action {
  return withAnalysis((analysis) =>
    samePath(path, analysis.path) && !analysis.retry ? null : change(() => ({ path })),
  );
}

/** Moves along the line that is shown, and stops at its ends. */
export function walk(plies: number): Action {
  return withAnalysis(({ tree, path }) =>
    goTo(continued(tree, path).slice(0, Math.max(0, path.length + plies))),
  );
}

/** Goes to the next or the previous move that was tried instead of the last one. */
export function switchVariation(direction: 1 | -1): Action {
  return withAnalysis(({ tree, path, last }) => {
    if (!last) return null;
    const before = path.slice(0, -1);
    const branches = nodeAt(tree, before)?.branches ?? [];
    const other = branches[branches.findIndex(({ move }) => sameMove(move, last.move)) + direction];
    return other ? goTo([...before, other.move]) : null;
  });
}

/** Goes to where the path left the main game. */
export const backToGame: Action = withAnalysis((analysis) =>
  goTo(analysis.path.slice(0, pliesInMainGame(analysis))),
);

/** Adds a line of legal moves to the tree, and makes the first. */
export function playLine(moves: readonly Move[]): Action {
  return change(({ tree, path }) => ({
    tree: withPath(tree, [...path, ...moves]),
    path: [...path, moves[0]],
  }));
}

export const promote: Action = change((analysis) => {
  const { tree, path } = analysis;
  return { tree: promoted(hasResult(analysis) ? tree : { ...tree, end: undefined }, path) };
});

/** Deletes the last move of the path and all that follows it. */
export const deleteMove: Action = withAnalysis(({ tree, path }) =>
  path.length === 0 ? null : change(() => ({ tree: without(tree, path), path: path.slice(0, -1) })),
);

/** Brings back the last version on one stack, and puts the present one on the other. */
function takeFrom(from: 'undoStack' | 'redoStack', to: 'undoStack' | 'redoStack'): Action {
  return withAnalysis((analysis) => {
    const version = analysis[from].at(-1);
    const stacks = {
      [from]: analysis[from].slice(0, -1),
      [to]: [...analysis[to], versionOf(analysis)],
    };
    return version ? change(() => ({ ...version, ...stacks })) : null;
  });
}

export const undoEdit: Action = takeFrom('undoStack', 'redoStack');
export const redoEdit: Action = takeFrom('redoStack', 'undoStack');

/** All that is typed at one move is one edit for Undo. */
export function comment(text: string): Action {
  const written = adjust((analysis) => ({
    ...(analysis.tree === analysis.untyped && stacked(analysis)),
    tree: withComment(analysis.tree, analysis.path, text),
  }));
  return inOrder(written, storeAnalysis('typed'));
}

export function showTab(tab: Analysis['tab']): Action {
  return adjust(() => ({ tab }));
}

/** Turns a Reversi game, variations and all, so that it opens as in the books. */
export const turnToF5: Action = withAnalysis((analysis) => {
  const { tree, path, recorded, item } = analysis;
  const symmetry = ANALYSIS[tree.setup.game].bookSymmetry?.(mainGame(tree));
  if (!symmetry) return null;
  const turn = (move: Move): Move => turnMove(tree.setup.size, move, symmetry);
  const turned = <N extends Node>(node: N): N => ({
    ...node,
    branches: node.branches.map((branch) => ({ ...turned(branch), move: turn(branch.move) })),
  });
  const moves = {
    tree: { ...turned(tree), end: tree.end?.map(turn) },
    path: path.map(turn),
    recorded: recorded.map(turn),
  };
  // Play's game no longer fits the tree.
  const next = { ...analysis, ...moves, ...stacked(analysis), source: undefined, retry: null };
  // Turning adds nothing, so a game that is only looked at stays so.
  return inOrder(show(next), isStored(item) ? storeAnalysis() : rememberShown);
});

export const UPRIGHT: Pick<Analysis, 'flipped' | 'turning'> = { flipped: false, turning: {} };

export function isUpright({ flipped, turning }: Analysis): boolean {
  return !flipped && !turning.mirrored && !turning.transposed;
}

export const resetView: Action = adjust(() => UPRIGHT);

/** Reversi turns a quarter clockwise. Cats come from the top or the bottom, so theirs turns by half. */
export const turnBoard: Action = adjust(({ tree, flipped, turning }) => {
  if (!GAMES[tree.setup.game].isSymmetric) return { flipped: !flipped };
  const { mirrored = false, transposed } = turning;
  return {
    flipped: flipped !== mirrored,
    turning: { mirrored: !mirrored, transposed: !transposed },
  };
});

export const mirrorBoard: Action = adjust(({ turning }) => ({
  turning: { ...turning, mirrored: !turning.mirrored },
}));
