import { seededRandom, type Random } from '../engine/core/random';
import { createJournal, type Journal } from '../storage/journal';
import type { Repository } from '../storage/repository';
import type { Stores } from '../storage/shown';
import { createWebStorage } from '../storage/web-storage';
import { createBrowserClient } from '../worker/browser-client';
import type { WorkerClient } from '../worker/client';

/** All that the store takes from outside, so that tests can stand in for it. */
export interface Services extends Stores {
  readonly engine: WorkerClient;
  /** Reads files, so that a long file and a long search never wait for each other. */
  readonly reader: WorkerClient;
  readonly journal: Journal;
  /** The database, which is downloaded when it is first needed. */
  readonly repository: () => Promise<Repository>;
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
  const device = createWebStorage(() => localStorage);
  const tab = createWebStorage(() => sessionStorage);
  let repository: Repository | undefined;
  return {
    engine: createBrowserClient(),
    reader: createBrowserClient(),
    device,
    tab,
    journal: createJournal(device, newId),
    async repository() {
      const { createRepository } = await import('../storage/repository');
      return (repository ??= createRepository(device));
    },
    random,
    now: () => performance.now(),
    date,
    newId,
  };
}
