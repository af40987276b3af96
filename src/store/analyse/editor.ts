// Setting up a position.
import { GAMES, usualSetup } from '../../engine/games';
import { sameSize } from '../../engine/core/notation';
import type { Problem } from '../../engine/core/problem';
import type { Result } from '../../engine/core/result';
import type {
  Cell,
  GameId,
  Move,
  Position,
  Setup,
  Side,
  Size,
  Square,
} from '../../engine/core/types';
import { boardChanged, inOrder } from '../actions';
import type { Action } from '../state';
import { adjust } from './actions';
import type { Draft } from './state';

/** The setup that a draft stands for, or why the rules do not cover it. */
export function setupOf(game: GameId, { position }: Draft): Result<Setup, Problem> {
  const { parse, make } = GAMES[game].boardText;
  return parse(make(position));
}

/** The editor refuses a position in which no move is left. */
export function isOver(setup: Setup): boolean {
  const { outcome, start } = GAMES[setup.game];
  return outcome(start(setup)) !== null;
}

export const openEditor: Action = inOrder(
  adjust(({ board }) => ({
    draft: { position: board, brush: board.turn, others: [] },
    retry: null,
  })),
  boardChanged,
);

export const closeEditor: Action = adjust(() => ({ draft: null }));

export function chooseBrush(brush: Cell): Action {
  return adjust(({ draft }) => ({ draft: draft && { ...draft, brush } }));
}

function redraw(change: (draft: Draft, game: GameId) => Partial<Position>): Action {
  return adjust(({ draft, tree }) => ({
    draft: draft && {
      ...draft,
      position: { ...draft.position, ...change(draft, tree.setup.game) },
    },
  }));
}

/** Puts the chosen piece on a square, or takes it off if it stands there already. */
export function paint(square: Square): Action {
  return redraw(({ position: { cells }, brush }) => {
    // There is only one mouse, so placing it moves it.
    const others = brush === 'mouse' ? cells.map((cell) => (cell === brush ? null : cell)) : cells;
    return { cells: others.with(square, cells[square] === brush ? null : brush) };
  });
}

export function shift({ from, to }: Move): Action {
  return redraw(({ position: { cells } }) =>
    from === null ? {} : { cells: cells.with(from, null).with(to, cells[from]) },
  );
}

export function setTurn(turn: Side): Action {
  return redraw(() => ({ turn }));
}

export const clearBoard: Action = redraw(({ position }) => ({
  cells: position.cells.map(() => null),
}));

export const resetBoard: Action = redraw(({ position }, game) =>
  GAMES[game].start(usualSetup(game, position.size)),
);

/** Shows what was last drawn on a board of this size, or else its usual start. */
export function resize(size: Size): Action {
  return adjust(({ draft, tree: { setup } }) => {
    if (!draft) return {};
    const all = [draft.position, ...draft.others];
    const drawn = all.find((one) => sameSize(one.size, size));
    const position = drawn ?? GAMES[setup.game].start(usualSetup(setup.game, size));
    return { draft: { ...draft, position, others: all.filter((one) => one !== drawn) } };
  });
}
