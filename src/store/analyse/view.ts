// What a reload brings back of Analyse besides the tree: the move in view, the switches, a draft.
import * as v from 'valibot';
import { nodeAt } from '../../engine/core/tree';
import { SIDES } from '../../engine/core/types';
import { makeMoves, parseMoves } from '../../engine/game-records';
import { inOrder, nothing } from '../actions';
import type { Action } from '../state';
import { show, withAnalysis } from './actions';
import { startReview } from './review';
import { TABS, type Analysis } from './state';

const Cell = v.nullable(v.picklist(SIDES));
const Position = v.object({
  size: v.object({ rows: v.number(), columns: v.number() }),
  cells: v.pipe(v.array(Cell), v.readonly()),
  turn: v.picklist(SIDES),
});

export const View = v.object({
  /** Of the item. */
  id: v.string(),
  path: v.string(),
  engine: v.optional(v.boolean(), false),
  flipped: v.optional(v.boolean(), false),
  turning: v.optional(
    v.object({ transposed: v.optional(v.boolean()), mirrored: v.optional(v.boolean()) }),
    {},
  ),
  review: v.optional(v.picklist(['usual', 'deep'])),
  tab: v.optional(v.picklist(TABS), 'moves'),
  draft: v.nullish(
    v.object({
      brush: Cell,
      position: Position,
      others: v.optional(v.pipe(v.array(Position), v.readonly()), []),
    }),
    null,
  ),
});
type View = v.InferOutput<typeof View>;

export function viewOf(analysis: Analysis): View {
  const { item, tree, path, engine, flipped, turning, review, draft, tab } = analysis;
  return {
    ...{ id: item.id, flipped, turning, draft, tab },
    path: makeMoves({ setup: tree.setup, moves: path }),
    engine: engine !== 'off',
    review: review ? (review.deep ? 'deep' : 'usual') : undefined,
  };
}

export function restoreView(view: View | undefined): Action {
  return withAnalysis((analysis) => {
    if (view?.id !== analysis.item.id) return null;
    const { flipped, turning, draft, review, tab } = view;
    const moves = parseMoves(analysis.tree.setup, view.path);
    const path = moves.ok && nodeAt(analysis.tree, moves.value) ? moves.value : analysis.path;
    const engine = view.engine ? 'on' : 'off';
    return inOrder(
      show({ ...analysis, path, flipped, turning, draft, engine, tab }),
      review ? startReview(review === 'deep') : nothing,
    );
  });
}
