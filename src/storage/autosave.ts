// Writes the games in progress. The first screen carries this; `recent.ts` has all the rest.
import type { WebStorage } from './web-storage';

export const ENTRY = 'autosave.';
export const CURRENT = 'current.';
const ORDER = 'order';
/** About 250 kB, a twentieth of what browsers allow. */
export const RECENT_LIMIT = 200;

/** A saved game's text, and the id it is stored under. */
export interface Entry {
  readonly id: string;
  readonly text: string;
}

export interface Autosave {
  /** What all tabs share, and what only this one has. */
  readonly device: WebStorage;
  readonly tab: WebStorage;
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

/** The local time as `2026-12-25 14:03:59`, which names a game until the user does. */
export function localTime(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}

export function storedEntry(device: WebStorage, id: string): Entry | null {
  const text = device.get(ENTRY + id);
  return text === null ? null : { id, text };
}

/** Ids, the last stored first. Dates cannot tell that, since a clock may be wrong. */
export function storedOrder(device: WebStorage): string[] {
  return device.get(ORDER)?.split(' ') ?? [];
}

/** Stores an entry as the most recent one. False if storage refused. */
export function putFirst(device: WebStorage, { id, text }: Entry): boolean {
  const order = storedOrder(device);
  const written = device.set(ENTRY + id, text);
  if (order[0] === id) return written;
  const others = order.filter((other) => other !== id && storedEntry(device, other));
  return device.set(ORDER, [id, ...others].join(' ')) && written;
}

/**
 * Every game has an entry of its own, so a new game overwrites nothing. When two tabs hold the
 * same game, the second to write sees that the entry changed and continues in a new one.
 */
export function createAutosave(device: WebStorage, tab: WebStorage, newId: () => string): Autosave {
  const lastSeen = new Map<string, Entry>();

  function isUntouched({ id, text }: Entry): boolean {
    return (device.get(ENTRY + id) ?? text) === text;
  }

  function keepInTab(slot: string, entry: Entry): void {
    tab.set(CURRENT + slot, JSON.stringify(entry));
  }

  function adopt(slot: string, entry: Entry, id = entry.id): void {
    lastSeen.set(id, entry);
    keepInTab(slot, entry);
  }

  return {
    device,
    tab,
    adopt,
    keepInTab,
    isEmpty: () => device.keys().length + tab.keys().length === 0,
    write(slot, { id, text }, becomesCurrent) {
      const seen = lastSeen.get(id);
      const entry = { id: !seen ? id : isUntouched(seen) ? seen.id : newId(), text };
      const written = putFirst(device, entry);
      adopt(slot, entry, id);
      return (!becomesCurrent || device.set(CURRENT + slot, entry.id)) && written;
    },
    find: (id) => lastSeen.get(id) ?? storedEntry(device, id),
    discard(id) {
      const seen = lastSeen.get(id);
      if (seen && isUntouched(seen)) device.remove(ENTRY + seen.id);
      lastSeen.delete(id);
    },
  };
}
