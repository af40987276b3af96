// The IndexedDB database. It works in the page and in a worker.
import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Achievement, Changes, Item } from './item';
import { mergeAchievements, mergeBy, mergeItems } from './merge';
import { rowsOf, type Row } from './rows';

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/** An item's rows, kept apart from its text so that a list reads little and replays nothing. */
interface Listing {
  readonly id: string;
  readonly kind: Item['kind'];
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
  database.version(1).stores({ items: 'id', listings: 'id, kind, deletedAt', achievements: 'key' });
  return database;
}

function listingOf(item: Item): Listing {
  const rows = rowsOf(item).map(({ row }) => row);
  const [deletedAt] = rows.flatMap((row) => row.deletedAt ?? []).sort((a, b) => a - b);
  return { id: item.id, kind: item.kind, deletedAt, rows };
}

async function putItems({ items, listings }: Database, changed: readonly Item[]): Promise<void> {
  await Promise.all([items.bulkPut(changed), listings.bulkPut(changed.map(listingOf))]);
}

/** An item that a merge has changed. */
export interface Merged {
  readonly before: Item | undefined;
  readonly after: Item;
}

/** Merges in one transaction, and returns what that changed. */
export function mergeInto(
  database: Database,
  { items = [], achievements = [] }: Changes,
): Promise<{ items: Merged[]; achievements: number }> {
  const arriving = mergeBy(items, ({ id }) => id, mergeItems);
  const facts = mergeBy(achievements, ({ key }) => key, mergeAchievements);
  return database.transaction('rw', database.tables, async () => {
    const stored = await database.items.bulkGet([...arriving.keys()]);
    const merged = [...arriving.values()]
      .map((item, index) => ({ before: stored[index], item }))
      .map(({ before, item }) => ({ before, after: mergeItems(before ?? item, item) }))
      .filter(({ before, after }) => !before || JSON.stringify(before) !== JSON.stringify(after));
    await putItems(
      database,
      merged.map(({ after }) => after),
    );
    const known = await database.achievements.bulkGet([...facts.keys()]);
    const news = [...facts.values()].filter(
      (fact, index) => !known[index] || mergeAchievements(known[index], fact) === fact,
    );
    await database.achievements.bulkPut(news);
    return { items: merged, achievements: news.length };
  });
}

/** Removes for good what has been in the bin for longer than `BIN_DAYS`. */
export function emptyBin(database: Database, date: number): Promise<void> {
  const limit = date - BIN_DAYS * DAY_MS;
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
