// The actions that belong to no one place.
import type { GameId } from '../engine/core/types';
import type { Settings } from '../storage/settings';
import type { Action, Dialog, Notice, Place, State } from './state';

export const nothing: Action = (state) => state;

export function inOrder(...actions: Action[]): Action {
  return (state, context) => actions.reduce((next, action) => action(next, context), state);
}

export function showDialog(dialog: Dialog | null): Action {
  return (state) => ({ ...state, dialog, objection: null });
}

export function showNotice(notice: Notice | null): Action {
  return (state) => ({ ...state, notice });
}

export function changeSettings(change: Partial<Settings>): Action {
  return (state, { emit }) => {
    emit({ kind: 'settingsChanged', change });
    return { ...state, settings: { ...state.settings, ...change } };
  };
}

export const askEngineAgain: Action = (state) => ({ ...state, stalled: false });

/** Drops what was about the board before. Every action that changes the board ends in this. */
export function boardChanged(state: State): State {
  return { ...state, selected: null, objection: null, stalled: false };
}

export function enter(place: Place, game: GameId): Action {
  return (state, context) => {
    const entered = boardChanged({ ...state, place, game, dialog: null });
    const isLast = state.settings.lastGame === game;
    return isLast ? entered : changeSettings({ lastGame: game })(entered, context);
  };
}
