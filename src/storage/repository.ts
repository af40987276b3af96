// Reads a player's items and achievements. It adds what is still in the journal to what the database
// has, so a change shows at once, and also where the database is blocked or full.
import { Dexie, type DexieOptions } from 'dexie';
import { createDatabase, emptyBin, mergeInto, type Database } from './database';
import {
  BIN_DAYS,
  FRIEND_ITEM,
  isFriendItem,
  type Achievement,
  type Changes,
  type Item,
  type ItemKind,
} from './item';
import { compareText, mergeAchievements, mergeBy, mergeItems } from './merge';
import { pendingInOldDatabase, pendingInWebStorage, type Pending } from './pending';
import { rowsOf, type FullRow, type Row } from './rows';
import type { WebStorage } from './web-storage';

const DAY_MS = 86_400_000;

export interface Repository {
  readonly database: Database;
  /** The options that `database` was opened with, so that other databases can use the same. */
  readonly options?: DexieOptions;
  /** The rows of all items or of some, the newest first. The bin is among them. */
  list(only?: { kind?: ItemKind; id?: string; newest?: number; withFriend?: true }): Promise<Row[]>;
  /** The rows of one item, with what they hold. */
  read(id: string): Promise<FullRow[]>;
  achievements(): Promise<Achievement[]>;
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
  return {
    items: pending.flatMap(({ changes }) => changes.items ?? []),
    achievements: pending.flatMap(({ changes }) => changes.achievements ?? []),
  };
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
  async function withStored(ids: string[], changes: readonly Item[]): Promise<Item[]> {
    const stored = await orNone(() => database.items.bulkGet(ids));
    const all = [...stored.filter((item) => item !== undefined), ...changes];
    return [...mergeBy(all, ({ id }) => id, mergeItems).values()];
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
    async list({ newest, withFriend, ...only } = {}) {
      const changes = pending().items.filter(
        ({ id, kind }) =>
          (only.id ?? id) === id &&
          (only.kind ?? kind) === kind &&
          (!withFriend || isFriendItem({ id })),
      );
      const changed = new Set(changes.map(({ id }) => id));
      const stored = await orNone(() => {
        const { listings } = database;
        if (only.id ?? only.kind) return listings.where(only).toArray();
        if (withFriend) return listings.where('id').startsWith(FRIEND_ITEM).toArray();
        return (
          newest ? listings.orderBy('changedAt').reverse().limit(newest) : listings
        ).toArray();
      });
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
      const all = [
        ...pending().achievements,
        ...(await orNone(() => database.achievements.toArray())),
      ];
      return [...mergeBy(all, ({ key }) => key, mergeAchievements).values()];
    },
    async maintain(date) {
      await drain();
      for await (const { changes, remove } of pendingInOldDatabase(options)) {
        await merge(changes);
        await remove();
      }
      await database.open();
      await emptyBin(database, date - BIN_DAYS * DAY_MS);
    },
    subscribe(listener) {
      Dexie.on('storagemutated', listener);
      return () => Dexie.on.storagemutated.unsubscribe(listener);
    },
  };
}
