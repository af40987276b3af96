import { usualSetup } from '../engine/games';
import { makeSavedGame, parseSavedGame } from '../engine/records/saved-game';
import { GAME_IDS, type GameId } from '../engine/types';
import { localTime } from '../storage/files';
import { writeSettings, type Settings } from '../storage/settings';
import { createMatch, fromSaved, hasContent, toSaved, type Match } from './match';
import { PROFILES } from './profiles';
import type { Context, Services } from './services';
import { matchOf, type Notice, type State } from './state';

export function savedText(match: Match, now: number): string {
  return makeSavedGame(toSaved(match, now, localTime(now)));
}

/** The games in progress. An unreadable autosave is left where it is, and a new game takes over. */
export function restoreMatches({ autosave, newId }: Services): Pick<State, 'matches' | 'notice'> {
  let notice: Notice | null = null;

  function restore(game: GameId): Match {
    for (const entry of autosave.candidates(game)) {
      const saved = parseSavedGame(entry.text);
      if (!saved.ok) notice = { kind: 'badAutosave', problem: saved.error };
      else if (saved.value.game.setup.game === game) {
        autosave.adopt(game, entry);
        return fromSaved(entry.id, saved.value);
      }
    }
    return createMatch(newId(), { setup: usualSetup(game), moves: [] }, PROFILES[game].options);
  }

  const matches = Object.fromEntries(
    GAME_IDS.map((game) => [game, restore(game)]),
  ) as State['matches'];
  return { matches, notice };
}

function changedSettings(before: Settings, after: Settings): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(after).filter(([key, value]) => before[key as keyof Settings] !== value),
  );
}

export interface Persistence {
  saveChanges(state: State, before: State): void;
  /** Saves the time that a running clock has left. */
  saveClock(): void;
}

export function createPersistence({ autosave, shelf, now, get, update }: Context): Persistence {
  let failing = false;

  // Said once, not after every move, until storage has worked again.
  function report(stored: boolean): void {
    const isNews = !stored && !failing;
    failing = !stored;
    if (isNews) update((state) => ({ ...state, notice: { kind: 'saveFailed' } }));
  }

  function write(match: Match, byPlayer: boolean): boolean {
    return autosave.write(
      match.setup.game,
      { id: match.id, text: savedText(match, now()) },
      byPlayer,
    );
  }

  return {
    saveChanges(state, before) {
      const results: boolean[] = [];
      for (const game of GAME_IDS) {
        const [was, match] = [before.matches[game], state.matches[game]];
        if (match === was) continue;
        if (match.id !== was.id && !hasContent(was)) autosave.discard(was.id);
        // A clock that runs on in a forgotten tab must not make that tab's game the one to resume.
        results.push(write(match, match.board !== was.board || match.options !== was.options));
      }
      if (state.settings !== before.settings) {
        results.push(writeSettings(shelf, changedSettings(before.settings, state.settings)));
      }
      if (results.length > 0) report(results.every(Boolean));
    },
    saveClock() {
      const match = matchOf(get());
      if (match.clock.runningSince !== null) report(write(match, false));
    },
  };
}
