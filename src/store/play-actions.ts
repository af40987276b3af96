import type { Move, Side, Square } from '../engine/types';
import { rewind, withAttempt } from './attempt';
import { advance, redoPly, seek, undoPly } from './line';
import { withLine, withoutResult } from './match';
import type { Context } from './services';
import {
  canRedo,
  canUndo,
  hasSplitKeys,
  isUsersTurn,
  matchOf,
  rulesOf,
  shownBoard,
  shownComputer,
  shownLine,
  shownOutcome,
  withMatch,
  type State,
} from './state';
import { playInWalk, walkBy } from './walk';

export interface PlayActions {
  /** A click, tap, drop or key on a square. `keysOf` says whose keys were used, if any. */
  press(square: Square, keysOf?: Side): void;
  undo(): void;
  redo(): void;
}

/** A move in an imported game is not on its record, so it must not pass for that or replace it. */
function leaveRecord(state: State, newId: () => string): State {
  const match = matchOf(state);
  if (!match.imported) return { ...state, previous: null };
  if (match.redoStack.length > 0)
    return { ...withMatch(state, { ...match, id: newId(), tags: {} }), previous: match };
  return { ...withMatch(state, { ...match, tags: withoutResult(match.tags) }), previous: null };
}

function play(state: State, move: Move, newId: () => string): State {
  const rules = rulesOf(state);
  const objection = rules.refusal(shownBoard(state), move);
  if (objection) return { ...state, objection };
  const { study } = state;
  if (study?.kind === 'walk') return playInWalk(state, study, move);
  if (study) return withAttempt(state, { ...study, line: advance(rules, study.line, move) });
  const own = leaveRecord(state, newId);
  return withMatch(own, withLine(matchOf(own), advance(rules, matchOf(own), move)));
}

/** Whether the user may pick up the piece on a square. */
export function canPickUp(state: State, square: Square): boolean {
  const { cells, turn } = shownBoard(state);
  const computer = shownComputer(state);
  const piece = cells[square];
  if (piece === null || rulesOf(state).placesPieces || shownOutcome(state)) return false;
  return computer === null ? piece === turn : piece !== computer;
}

function press(state: State, square: Square, keysOf: Side | undefined, newId: () => string): State {
  const board = shownBoard(state);
  if (shownOutcome(state)) return { ...state, objection: 'gameOver' };
  if (keysOf && keysOf !== board.turn && hasSplitKeys(state))
    return { ...state, objection: 'wrongKeys' };
  if (square === state.selected && !state.objection) return state;
  if (canPickUp(state, square)) return { ...state, selected: square, objection: null };
  if (!isUsersTurn(state)) return { ...state, objection: 'notYourTurn' };
  if (rulesOf(state).placesPieces) return play(state, { from: null, to: square }, newId);
  if (state.selected !== null) return play(state, { from: state.selected, to: square }, newId);
  return { ...state, objection: board.cells[square] === null ? 'pickPiece' : 'notYourPiece' };
}

function goTo(state: State, ply: number): State {
  const rules = rulesOf(state);
  if (state.study?.kind === 'puzzle') return { ...state, study: rewind(rules, state.study, ply) };
  return withMatch(state, withLine(matchOf(state), seek(rules, matchOf(state), ply)));
}

function undo(state: State): State {
  if (!canUndo(state)) return state;
  if (state.study?.kind === 'walk') return walkBy(state, -1);
  return goTo(state, undoPly(shownLine(state), shownComputer(state)));
}

function redo(state: State): State {
  if (!canRedo(state)) return state;
  return state.study
    ? walkBy(state, 1)
    : goTo(state, redoPly(shownLine(state), shownComputer(state)));
}

export function createPlayActions({ update, newId }: Context): PlayActions {
  return {
    press: (square, keysOf) => update((state) => press(state, square, keysOf, newId)),
    undo: () => update(undo),
    redo: () => update(redo),
  };
}
