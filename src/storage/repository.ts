// Reads a player's items and achievements. It adds what is still in the journal to what the database
// has, so a change shows at once, and also where the database is blocked or full.
import { Dexie, type DexieOptions } from 'dexie';
import { createDatabase, emptyBin, mergeInto, type Database, type Listing } from './database';
import {
  BIN_MS,
  FRIEND_ITEM,
  isFriendItem,
  type Achievement,
  type Changes,
  type Item,
  type ItemKind,
} from './item';
import { compareText, mergeChanges } from './merge';
import { pendingInOldDatabase, pendingInWebStorage, type Pending } from './pending';
import { rowsOf, type FullRow, type Row } from './rows';
import type { WebStorage } from './web-storage';

/** The items to list. Each kind of choice is answered by one index of the database. */
type Selection = { kind: ItemKind } | { id: string } | { withFriend: true } | { newest: number };

export interface Repository {
  readonly database: Database;
  /** The options that `database` was opened with, so that other databases can use the same. */
  readonly options?: DexieOptions;
  /** The rows of all items or of some, the newest first. The bin is among them. */
  list(only?: Selection): Promise<Row[]>;
  /** The rows of one item, with what they hold. */
  read(id: string): Promise<FullRow[]>;
  achievements(): Promise<readonly Achievement[]>;
  /** The changes that are not in the database yet. */
  pending(): Required<Changes>;
  /** Moves the journal into the database. Rejects if that is blocked or full. */
  drain(): Promise<void>;
  /** Drains, takes over the saves of earlier versions, and removes what is overdue in the bin. */
  maintain(date: number): Promise<void>;
  /** Calls the listener when any tab or worker has changed the database. */
  subscribe(listener: () => void): () => void;
}

function joined(pending: readonly Pending[]): Required<Changes> {
  return mergeChanges(pending.map(({ changes }) => changes));
}

function isSelected(item: Item, only?: Selection): boolean {
  if (!only || 'newest' in only) return true;
  if ('withFriend' in only) return isFriendItem(item);
  return 'id' in only ? item.id === only.id : item.kind === only.kind;
}

function selectedListings({ listings }: Database, only?: Selection): Promise<Listing[]> {
  if (!only) return listings.toArray();
  if ('newest' in only) return listings.orderBy('changedAt').reverse().limit(only.newest).toArray();
  if ('withFriend' in only) return listings.where('id').startsWith(FRIEND_ITEM).toArray();
  return listings.where(only).toArray();
}

export function createRepository(storage: WebStorage, options?: DexieOptions): Repository {
  const database = createDatabase(options);
  const pending = (): Required<Changes> => joined(pendingInWebStorage(storage));

  /** A database that cannot be opened reads as empty. Draining is what reports that. */
  async function orNone<T>(query: () => Promise<T[]>): Promise<T[]> {
    await database.open().catch(() => {});
    return database.isOpen() ? query() : [];
  }

  /** Opens the database before merging, because Dexie does not try again after a failure. */
  async function merge(changes: Changes): Promise<void> {
    await database.open();
    await mergeInto(database, changes);
  }

  /** The journal must be read before the database, or a drain in between would hide a change. */
  async function withStored(ids: string[], changes: readonly Item[]): Promise<readonly Item[]> {
    const stored = await orNone(() => database.items.bulkGet(ids));
    const items = stored.filter((item) => item !== undefined);
    return mergeChanges([{ items }, { items: changes }]).items;
  }

  async function drain(): Promise<void> {
    const entries = pendingInWebStorage(storage);
    if (entries.length === 0) return;
    await merge(joined(entries));
    for (const entry of entries) entry.remove();
  }

  return {
    database,
    options,
    pending,
    drain,
    async list(only) {
      const changes = pending().items.filter((item) => isSelected(item, only));
      const changed = new Set(changes.map(({ id }) => id));
      const stored = await orNone(() => selectedListings(database, only));
      const fresh = await withStored([...changed], changes);
      return [
        ...stored.flatMap(({ id, rows }) => (changed.has(id) ? [] : rows)),
        ...fresh.flatMap(rowsOf).map(({ row }) => row),
      ].sort((a, b) => b.changedAt - a.changedAt || compareText(b.id, a.id));
    },
    async read(id) {
      const changes = pending().items.filter((item) => item.id === id);
      return (await withStored([id], changes)).flatMap(rowsOf);
    },
    async achievements() {
      const unstored = pending();
      const achievements = await orNone(() => database.achievements.toArray());
      return mergeChanges([unstored, { achievements }]).achievements;
    },
    async maintain(date) {
      await drain();
      for await (const { changes, remove } of pendingInOldDatabase(options)) {
        await merge(changes);
        await remove();
      }
      await database.open();
      await emptyBin(database, date - BIN_MS);
    },
    subscribe(listener) {
      Dexie.on('storagemutated', listener);
      return () => Dexie.on.storagemutated.unsubscribe(listener);
    },
  };
}
