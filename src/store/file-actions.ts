import type { ListedGame as FoundGame } from '../engine/records/listing';
import { makeMoves, parseMoves } from '../engine/records/moves';
import { parseSavedGame, type SavedGame } from '../engine/records/saved-game';
import { makeSetupFields } from '../engine/records/setup';
import type { Game } from '../engine/types';
import { download, fileName, localTime } from '../storage/files';
import type { GameList } from '../storage/game-list';
import type { Answers } from '../worker/protocol';
import { showMatch } from './game-actions';
import { createMatch, fromSaved, gameOf } from './match';
import { savedText } from './persistence';
import type { Context } from './services';
import { matchOf, type Notice, type State } from './state';

export type { FoundGame };
export type ListName = 'saved' | 'recent';

export interface FileActions {
  readonly lists: Readonly<Record<ListName, GameList>>;
  /** Adds the game to the saved list, and says whether that worked. */
  save(): Promise<boolean>;
  /** Leaves the game, but first asks about moves that are not in the saved list. */
  quit(): Promise<void>;
  openEntry(list: ListName, id: string, text: string): void;
  /** Goes back to a game that this tab has had on the board. */
  reopen(id: string): boolean;
  openFound(found: FoundGame): void;
  readGames(input: Uint8Array | string, signal: AbortSignal): Promise<Answers['read']>;
  downloadGame(): void;
  /** Downloads a file that is named by its time. */
  downloadText(text: string, extension: string, time?: number): void;
}

function contains(saved: SavedGame, game: Game): boolean {
  const identity = ({ setup, moves }: Game): string =>
    JSON.stringify([setup.game, makeSetupFields(setup), moves.slice(0, game.moves.length)]);
  return identity(saved.game) === identity(game);
}

/** Saving and quitting concern the game in progress, which a puzzle hides. */
function leavePuzzle(state: State): State {
  return state.study?.kind === 'puzzle' ? { ...state, study: null } : state;
}

export function createFileActions(context: Context, goHome: () => void): FileActions {
  const { get, update, library, autosave, reader, now, newId } = context;
  const notify = (notice: Notice): void => update((state) => ({ ...state, notice }));
  const downloadText = (text: string, extension: string, time = now()): void =>
    download(fileName(time, extension), text);

  async function isInLibrary(game: Game): Promise<boolean> {
    const moves = makeMoves(game);
    const texts = await library.read(await library.ids());
    return texts.some((text) => {
      const saved = text.includes(moves) && parseSavedGame(text);
      return saved && saved.ok && contains(saved.value, game);
    });
  }

  return {
    lists: { saved: library, recent: autosave },
    async save() {
      const time = now();
      // The answer comes as a notice, which a dialog would cover.
      update((state) => ({ ...leavePuzzle(state), dialog: null }));
      try {
        await library.put(newId(), savedText(matchOf(get()), time));
        notify({ kind: 'saved', name: localTime(time) });
        return true;
      } catch {
        notify({ kind: 'saveFailed' });
        return false;
      }
    },
    async quit() {
      const game = gameOf(matchOf(get()));
      const safe = game.moves.length === 0 || (await isInLibrary(game).catch(() => false));
      if (safe) goHome();
      else update((state) => ({ ...leavePuzzle(state), dialog: 'quit' }));
    },
    openEntry(list, id, text) {
      const saved = parseSavedGame(text);
      if (!saved.ok) return;
      // A recent game goes on in its own entry; a saved one stays as it was saved.
      if (list === 'recent') autosave.adopt(saved.value.game.setup.game, { id, text });
      update((state) => showMatch(state, fromSaved(list === 'recent' ? id : newId(), saved.value)));
    },
    reopen(id) {
      const entry = autosave.find(id);
      const saved = entry && parseSavedGame(entry.text);
      if (!entry || !saved?.ok) return false;
      autosave.adopt(saved.value.game.setup.game, entry, id);
      update((state) => showMatch(state, fromSaved(id, saved.value)));
      return true;
    },
    openFound({ setup, moves, tags, saved }) {
      const played = parseMoves(setup, moves);
      if (!played.ok) return;
      update((state) => {
        if (saved) return showMatch(state, fromSaved(newId(), saved));
        const match = createMatch(
          newId(),
          { setup, moves: played.value },
          state.matches[setup.game].options,
        );
        return showMatch(state, { ...match, imported: true, tags });
      });
    },
    readGames: (input, signal) => reader.ask({ kind: 'read', inputs: [input] }, { signal }),
    downloadGame: () => downloadText(savedText(matchOf(get()), now()), 'CR'),
    downloadText,
  };
}
