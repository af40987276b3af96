import { parseJson, parseSavedGame } from '../engine/records/saved-game';
import type { GameId } from '../engine/types';
import type { GameList } from './game-list';
import type { Shelf } from './shelf';

const ENTRY = 'autosave.';
const CURRENT = 'current.';
/** About 250 kB, a twentieth of what browsers allow. */
export const RECENT_LIMIT = 200;

/** A saved game's text, and the id it is stored under. Ids sort by age. */
export interface Entry {
  readonly id: string;
  readonly text: string;
}

export interface Autosave extends GameList {
  /** The game to resume, best candidate first: this tab's own, then the last one of any tab. */
  candidates(game: GameId): Entry[];
  /** Makes a stored entry this tab's game. */
  adopt(game: GameId, entry: Entry): void;
  /** False if storage refused. */
  write(game: GameId, entry: Entry): boolean;
  /** The latest text that this tab has for a game, by the id it was written or adopted with. */
  find(id: string): string | null;
  /** Deletes a game, unless another tab has taken it further. */
  discard(id: string): void;
}

function parseEntry(text: string | null): Entry | null {
  const entry = parseJson(text ?? '') as Partial<Entry> | null | undefined;
  return typeof entry?.id === 'string' && typeof entry.text === 'string'
    ? { id: entry.id, text: entry.text }
    : null;
}

/**
 * Every game has an entry of its own, so a new game overwrites nothing. When two tabs hold the
 * same game, the second to write sees that the entry changed and continues in a new one.
 */
export function createAutosave(device: Shelf, tab: Shelf, newId: () => string): Autosave {
  const lastSeen = new Map<string, Entry>();

  function ids(): string[] {
    const keys = device.keys().filter((key) => key.startsWith(ENTRY));
    return keys
      .map((key) => key.slice(ENTRY.length))
      .sort()
      .reverse();
  }

  function isUntouched({ id, text }: Entry): boolean {
    return (device.get(ENTRY + id) ?? text) === text;
  }

  // Unreadable entries stay: they may be repairable, or belong to a newer version.
  function dropOldest(): void {
    const inUse = device
      .keys()
      .filter((key) => key.startsWith(CURRENT))
      .map((key) => device.get(key));
    for (const id of ids().slice(RECENT_LIMIT)) {
      const readable = parseSavedGame(device.get(ENTRY + id) ?? '').ok;
      if (readable && !inUse.includes(id)) device.remove(ENTRY + id);
    }
  }

  function remember(game: GameId, id: string, stored: Entry): void {
    lastSeen.set(id, stored);
    tab.set(CURRENT + game, JSON.stringify(stored));
  }

  return {
    candidates(game) {
      const id = device.get(CURRENT + game);
      const text = id === null ? null : device.get(ENTRY + id);
      const latest = id === null || text === null ? null : { id, text };
      return [parseEntry(tab.get(CURRENT + game)), latest].filter((entry) => entry !== null);
    },
    adopt: (game, entry) => remember(game, entry.id, entry),
    write(game, { id, text }) {
      const seen = lastSeen.get(id);
      const target = !seen ? id : isUntouched(seen) ? seen.id : newId();
      const stored = device.set(ENTRY + target, text);
      remember(game, id, { id: target, text });
      if (!stored) return false;
      const pointed = device.set(CURRENT + game, target);
      if (target !== seen?.id) dropOldest();
      return pointed;
    },
    find: (id) => lastSeen.get(id)?.text ?? null,
    discard(id) {
      const seen = lastSeen.get(id);
      if (seen && isUntouched(seen)) device.remove(ENTRY + seen.id);
      lastSeen.delete(id);
    },
    ids: async () => ids(),
    read: async (wanted) => wanted.map((id) => device.get(ENTRY + id) ?? ''),
    async put(id, text) {
      if (!device.set(ENTRY + id, text)) throw new Error('Storage is blocked or full.');
    },
    remove: async (id) => device.remove(ENTRY + id),
  };
}
