// The IndexedDB database. It works in the page and in a worker.
import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Achievement, Changes, Item } from './item';
import { mergeAchievements, mergeChanges, mergeItems } from './merge';
import { rowsOf, type Row } from './rows';

/** An item's rows, kept apart from its text so that a list reads little and replays nothing. */
export interface Listing {
  readonly id: string;
  readonly kind: Item['kind'];
  /** When the item's latest row was changed. The index on it gives a list its first page. */
  readonly changedAt: number;
  /** The earliest time at which one of the rows went to the bin. */
  readonly deletedAt?: number;
  readonly rows: readonly Row[];
}

export type Database = Dexie & {
  readonly items: Table<Item, string>;
  readonly listings: Table<Listing, string>;
  readonly achievements: Table<Achievement, string>;
};

/** It connects when first used, and again if the browser has closed the connection. */
export function createDatabase(options?: DexieOptions): Database {
  const database = new Dexie('cat-and-mouse.items', options) as Database;
  database
    .version(1)
    .stores({ items: 'id', listings: 'id, kind, changedAt, deletedAt', achievements: 'key' });
  return database;
}

function listingOf(item: Item): Listing {
  const rows = rowsOf(item).map(({ row }) => row);
  const [deletedAt] = rows.flatMap((row) => row.deletedAt ?? []).sort((a, b) => a - b);
  return { id: item.id, kind: item.kind, changedAt: rows[0]?.changedAt ?? 0, deletedAt, rows };
}

async function putItems(database: Database, changed: readonly Item[]): Promise<Listing[]> {
  const listings = changed.map(listingOf);
  await Promise.all([database.items.bulkPut(changed), database.listings.bulkPut(listings)]);
  return listings;
}

/** The rows of an item that a merge has changed. */
export interface Merged {
  readonly before: readonly Row[];
  readonly after: readonly Row[];
}

/** Merges in one transaction, and returns the items that it changed. */
export function mergeInto(database: Database, changes: Changes): Promise<Merged[]> {
  const { items, achievements } = mergeChanges([changes]);
  return database.transaction('rw', database.tables, async () => {
    const known = await database.achievements.bulkGet(achievements.map(({ key }) => key));
    await database.achievements.bulkPut(
      achievements.map((one, index) => mergeAchievements(known[index] ?? one, one)),
    );
    const stored = await database.items.bulkGet(items.map(({ id }) => id));
    const changed = items.flatMap((item, index) => {
      const merged = mergeItems(stored[index] ?? item, item);
      return JSON.stringify(merged) === JSON.stringify(stored[index]) ? [] : merged;
    });
    const before = await database.listings.bulkGet(changed.map(({ id }) => id));
    const after = await putItems(database, changed);
    return after.map(({ rows }, index) => ({ before: before[index]?.rows ?? [], after: rows }));
  });
}

/** Removes for good what went to the bin before the time `limit`. */
export function emptyBin(database: Database, limit: number): Promise<void> {
  return database.transaction('rw', database.tables, async () => {
    const ids = await database.listings.where('deletedAt').below(limit).primaryKeys();
    for (const item of await database.items.where('id').anyOf(ids).toArray()) {
      const kept = rowsOf(item).filter(({ row }) => (row.deletedAt ?? limit) >= limit);
      const versions = kept.flatMap((row) => row.versions);
      if (kept.length > 0) await putItems(database, [mergeItems({ ...item, versions })]);
      else await Promise.all([database.items.delete(item.id), database.listings.delete(item.id)]);
    }
  });
}
