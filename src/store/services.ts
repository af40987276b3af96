import { seededRandom, type Random } from '../engine/core/random';
import type { Join } from '../relay/channel';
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
  /** The relay's client, which is downloaded only for a game with a friend. */
  readonly relay: () => Promise<Join>;
  /** The address at which a friend can open the page, or null if there is none. */
  readonly pageForFriends: () => Promise<string | null>;
  readonly random: Random;
  /** For clocks: milliseconds from any origin, whatever happens to the system's time. */
  readonly now: () => number;
  /** For names and dates: milliseconds since 1970. */
  readonly date: () => number;
  readonly newId: () => string;
  /** 128 bits that nobody can guess, in hexadecimal. */
  readonly newSecret: () => string;
}

/** Unique across tabs, and in order of age when sorted. */
export function createIdSource(date: () => number, random: Random): () => string {
  let last = 0;
  return () => {
    last = Math.max(last + 1, Math.floor(date()));
    return `${last.toString(36).padStart(9, '0')}-${Math.floor(random() * 2 ** 32).toString(36)}`;
  };
}

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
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
    relay: async () => (await import('../relay/relay-client')).joinRelay,
    pageForFriends: async () => (await import('../relay/address')).pageForFriends(),
    newSecret,
    random,
    now: () => performance.now(),
    date,
    newId,
  };
}
