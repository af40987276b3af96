import { parseJson, VERSION } from '../engine/records/saved-text';
import type { GameList } from './game-list';
import type { Shelf } from './shelf';

const ENTRY = 'autosave.';
const CURRENT = 'current.';
/** About 250 kB, a twentieth of what browsers allow. */
export const RECENT_LIMIT = 200;

/** A saved game's text, and the id it is stored under. */
export interface Entry {
  readonly id: string;
  readonly text: string;
}

export interface Autosave extends GameList {
  /** The game to resume, best candidate first: this tab's own, then the last one of any tab. */
  candidates(slot: string): Entry[];
  /** Whether nothing at all is stored, by this tab or any other. */
  isEmpty(): boolean;
  /** Makes a stored entry this tab's game, to be written under `id` from now on. */
  adopt(slot: string, entry: Entry, id?: string): void;
  /** Keeps a game for a reload of this tab, without giving it a place among the recent ones. */
  keepInTab(slot: string, entry: Entry): void;
  /** False if storage refused. The current game is the one that a new tab resumes. */
  write(slot: string, entry: Entry, becomesCurrent: boolean): boolean;
  /** A game by the id it was written or adopted with: this tab's own copy, else the stored one. */
  find(id: string): Entry | null;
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

  /** The last written first. */
  function ids(): string[] {
    const entries = device
      .keys()
      .filter((key) => key.startsWith(ENTRY))
      .map((key) => {
        const saved = parseJson(device.get(key) ?? '') as { savedAt?: unknown } | null | undefined;
        return {
          id: key.slice(ENTRY.length),
          order: `${typeof saved?.savedAt === 'string' ? saved.savedAt : ''} ${key}`,
        };
      });
    return entries.sort((a, b) => (a.order < b.order ? 1 : -1)).map(({ id }) => id);
  }

  function stored(id: string): Entry | null {
    const text = device.get(ENTRY + id);
    return text === null ? null : { id, text };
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
      const saved = parseJson(device.get(ENTRY + id) ?? '') as { version?: number } | undefined;
      const readable = (saved?.version ?? Infinity) <= VERSION;
      if (!readable || inUse.includes(id)) continue;
      device.remove(ENTRY + id);
      lastSeen.delete(id);
    }
  }

  function remember(slot: string, id: string, entry: Entry): void {
    lastSeen.set(id, entry);
    tab.set(CURRENT + slot, JSON.stringify(entry));
  }

  return {
    candidates(slot) {
      const id = device.get(CURRENT + slot);
      const latest = id === null ? null : stored(id);
      return [parseEntry(tab.get(CURRENT + slot)), latest].filter((entry) => entry !== null);
    },
    isEmpty: () => device.keys().length + tab.keys().length === 0,
    adopt: (slot, entry, id = entry.id) => remember(slot, id, entry),
    keepInTab: (slot, entry) => void tab.set(CURRENT + slot, JSON.stringify(entry)),
    write(slot, { id, text }, becomesCurrent) {
      const seen = lastSeen.get(id);
      const target = !seen ? id : isUntouched(seen) ? seen.id : newId();
      const written = device.set(ENTRY + target, text);
      remember(slot, id, { id: target, text });
      if (!written) return false;
      const pointed = !becomesCurrent || device.set(CURRENT + slot, target);
      if (target !== seen?.id) dropOldest();
      return pointed;
    },
    find: (id) => lastSeen.get(id) ?? stored(id),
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
