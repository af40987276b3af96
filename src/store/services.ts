import { seededRandom, type Random } from '../engine/core/random';
import { createAutosave, type Autosave } from '../storage/autosave';
import { createSavedList, type SavedList } from '../storage/saved-list';
import { createWebStorage, type WebStorage } from '../storage/web-storage';
import { createBrowserClient } from '../worker/browser-client';
import type { WorkerClient } from '../worker/client';

/** All that the store takes from outside, so that tests can stand in for it. */
export interface Services {
  readonly engine: WorkerClient;
  /** Reads files, so that a long file and a long search never wait for each other. */
  readonly reader: WorkerClient;
  readonly autosave: Autosave;
  readonly savedList: SavedList;
  readonly storage: WebStorage;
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
  const storage = createWebStorage(() => localStorage);
  const tab = createWebStorage(() => sessionStorage);
  return {
    engine: createBrowserClient(),
    reader: createBrowserClient(),
    autosave: createAutosave(storage, tab, newId),
    savedList: createSavedList(),
    storage,
    random,
    now: () => performance.now(),
    date,
    newId,
  };
}
