import { seededRandom, type Random } from '../engine/random';
import { createAutosave, type Autosave } from '../storage/autosave';
import { createSavedList, type SavedList } from '../storage/saved-list';
import { createShelf, type Shelf } from '../storage/shelf';
import { createBrowserEngine } from '../worker/browser-engine';
import type { Engine } from '../worker/client';

/** All that the store takes from outside, so that tests can stand in for it. */
export interface Services {
  readonly engine: Engine;
  /** Reads files, so that a long file and a long search never wait for each other. */
  readonly reader: Engine;
  readonly autosave: Autosave;
  readonly savedList: SavedList;
  readonly shelf: Shelf;
  readonly random: Random;
  /** For clocks: milliseconds from any origin, whatever happens to the system's time. */
  readonly now: () => number;
  /** For names and dates: milliseconds since 1970. */
  readonly date: () => number;
  readonly newId: () => string;
}

/** Unique across tabs, and in order of age when sorted. */
export function createIdSource(date: () => number, random: Random): () => string {
  let last = 0;
  return () => {
    last = Math.max(last + 1, Math.floor(date()));
    return `${last.toString(36).padStart(9, '0')}-${Math.floor(random() * 2 ** 32).toString(36)}`;
  };
}

export function createBrowserServices(): Services {
  const date = (): number => Date.now();
  const random = seededRandom(crypto.getRandomValues(new Uint32Array(1))[0]);
  const newId = createIdSource(date, random);
  const shelf = createShelf(() => localStorage);
  const tab = createShelf(() => sessionStorage);
  return {
    engine: createBrowserEngine(),
    reader: createBrowserEngine(),
    autosave: createAutosave(shelf, tab, newId),
    savedList: createSavedList(),
    shelf,
    random,
    now: () => performance.now(),
    date,
    newId,
  };
}
