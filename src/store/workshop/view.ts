// What a reload brings back of the workshop besides the rules: the board's size, and a test game.
import * as v from 'valibot';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import { makeSize, parseSize } from '../../engine/core/notation';
import { hasSize } from '../../engine/core/rules';
import { makeMoves, parseMoves } from '../../engine/game-records';
import { positionsOf, usualSetup } from '../../engine/games';
import type { Action } from '../state';
import { changeWorkshop } from './change';
import type { Workshop } from './state';

export const View = v.object({
  /** Of the item. */
  id: v.string(),
  size: v.string(),
  game: v.nullable(
    v.object({ kind: v.picklist(['escape', 'slip', 'game']), moves: v.string(), ply: v.number() }),
  ),
});
type View = v.InferOutput<typeof View>;

export function viewOf({ set, item, size, testGame }: Workshop): View {
  const setup = usualSetup(catAndMouse.id, size);
  const moves = makeMoves({ setup, moves: testGame?.moves ?? [] });
  // A game against a script does not come back, since code runs only on Run.
  const game =
    testGame && !isScript(set) ? { kind: testGame.kind, moves, ply: testGame.ply } : null;
  return { id: item.id, size: makeSize(size), game };
}

export function restoreView(view: View | undefined): Action {
  return (state, { newId }) =>
    changeWorkshop(state, ({ item }) => {
      const size = view && parseSize(view.size);
      if (!size || !hasSize(catAndMouse, size)) return {};
      const setup = usualSetup(catAndMouse.id, size);
      const moves = parseMoves(setup, view.game?.moves ?? '');
      if (!view.game || !moves.ok || view.id !== item.id) return { size };
      const game = { moves: moves.value, positions: positionsOf({ setup, moves: moves.value }) };
      return { size, testGame: { ...view.game, ...game, key: newId(), running: false } };
    });
}
