import { sameSize } from '../engine/notation';
import { secondsKey, type Options } from '../engine/options';
import type { Game, GameId, Setup } from '../engine/types';
import { freshClock } from './clock';
import { movesOf } from './line';
import { createMatch, hasContent, outcomeOf, type Match } from './match';
import type { Context } from './services';
import { matchOf, rulesOf, shownLine, withMatch, type State } from './state';

export interface GameActions {
  switchGame(game: GameId): void;
  /** Starts again with the current options, and any that are given. */
  newGame(options?: Partial<Options>): void;
  /** Starts a new game, unless nothing changes. */
  changeSetup(change: Partial<Pick<Setup, 'size' | 'first'>>): void;
  changeOptions(change: Partial<Options>): void;
  openGame(game: Game): void;
  /** Makes the position that is shown the game in progress. */
  playFromHere(): void;
  goHome(): void;
  discardAndGoHome(): void;
}

export function showGame(state: State, game: GameId): State {
  const settings =
    state.settings.lastGame === game ? state.settings : { ...state.settings, lastGame: game };
  return { ...state, screen: 'game', game, settings, study: null, review: null, dialog: null };
}

/** Puts a match on the board. The one it replaces stays in the autosave. */
export function showMatch(state: State, match: Match): State {
  const replaced = state.matches[match.setup.game];
  const unfinished = replaced.id !== match.id && hasContent(replaced) && !outcomeOf(replaced);
  const stillOffered = !hasContent(replaced) && state.previous?.id !== match.id;
  const previous = unfinished ? replaced : stillOffered ? state.previous : null;
  return { ...withMatch(showGame(state, match.setup.game), match), previous };
}

function changeOptions(state: State, change: Partial<Options>): State {
  const match = matchOf(state);
  const options = { ...match.options, ...change };
  const sameTime = options.human === match.options.human && !(secondsKey(options) in change);
  const clock = sameTime || match.timedOut ? match.clock : freshClock(match.clock.armed);
  // Choosing who plays makes an imported game the user's own.
  const imported = match.imported && !('human' in change);
  return withMatch(state, {
    ...match,
    options,
    clock,
    imported,
    tags: imported === match.imported ? match.tags : {},
  });
}

export function createGameActions({ update, newId, autosave, get }: Context): GameActions {
  function start(state: State, game: Game): State {
    const { options } = state.matches[game.setup.game];
    return showMatch(state, createMatch(newId(), game, options));
  }

  function restart(state: State, change: Partial<Setup> = {}): State {
    const { game, size, first: mover, cells } = matchOf(state).setup;
    // Whose turn it was in a pasted position is not a choice of who starts.
    const first = cells ? rulesOf(state).sides[0] : mover;
    return start(state, { setup: { game, size, first, ...change }, moves: [] });
  }

  const home = (state: State): State => ({ ...showGame(state, state.game), screen: 'home' });

  return {
    switchGame: (game) => update((state) => showGame(state, game)),
    newGame: (change) =>
      update((state) => {
        const next = restart(state);
        return change ? changeOptions(next, change) : next;
      }),
    changeSetup: (change) =>
      update((state) => {
        const { setup } = matchOf(state);
        const { size, first } = { ...setup, ...change };
        if (sameSize(size, setup.size) && first === setup.first) return state;
        return { ...restart(state, change), dialog: state.dialog };
      }),
    changeOptions: (change) => update((state) => changeOptions(state, change)),
    openGame: (game) => update((state) => start(state, game)),
    playFromHere: () =>
      update((state) =>
        start(state, { setup: matchOf(state).setup, moves: movesOf(shownLine(state).undoStack) }),
      ),
    goHome: () => update(home),
    discardAndGoHome() {
      const { id } = matchOf(get());
      update((state) => home({ ...restart(state), previous: null }));
      autosave.discard(id);
    },
  };
}
