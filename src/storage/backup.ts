// One file with all items, achievements and settings. docs/formats.md describes it.
import * as v from 'valibot';
import type { Problem } from '../engine/core/problem';
import { fail, ok, type Result } from '../engine/core/result';
import { parseJson } from '../engine/records/saved-text';
import { createDatabase, mergeInto, type Merged } from './database';
import type { Changes, ItemKind } from './item';
import { mergeChanges } from './merge';
import { pendingInOldDatabase } from './pending';
import type { Row } from './rows';
import { AchievementSchema, ItemSchema, validSettings } from './schema';
import type { Settings } from './settings';
import { upgradeGame, upgradeSettings } from './upgrade';

const FORMAT = 'cat-and-mouse-backup';
const VERSION = 2;
/** So many items are read or merged in one transaction, between two reports of progress. */
const BATCH = 1000;

export interface Backup extends Required<Changes> {
  readonly settings: Partial<Settings>;
}

/** What restoring a backup changed. */
export interface Restored {
  /** New games and analyses, without those in the bin. */
  readonly games: number;
  readonly ruleSets: number;
  /** Items that were here, and got later moves, a name or a deletion. */
  readonly updated: number;
  /** New items that cannot be read. They are stored as they are. */
  readonly unreadable: number;
}

export interface BackupFile {
  readonly file: Blob;
  /** The database would not open, so the file has only what was not in it yet. */
  readonly isPartial: boolean;
}

type OnProgress = (fraction: number) => void;

/** The text of a backup of the database and of what `unstored` adds to it, one item to a line. */
export async function makeBackup(unstored: Backup, onProgress: OnProgress): Promise<BackupFile> {
  const database = createDatabase();
  const found: Changes[] = [unstored];
  let isPartial = false;
  try {
    for await (const { changes } of pendingInOldDatabase()) found.push(changes);
    found.push({ achievements: await database.achievements.toArray() });
    const ids = await database.items.toCollection().primaryKeys();
    for (let start = 0; start < ids.length; start += BATCH) {
      onProgress(start / ids.length);
      const items = await database.items.bulkGet(ids.slice(start, start + BATCH));
      found.push({ items: items.filter((item) => item !== undefined) });
    }
  } catch (error) {
    if (await database.open().catch(() => null)) throw error;
    isPartial = true;
  } finally {
    database.close();
  }
  const { items, achievements } = mergeChanges(found);
  const head = { format: FORMAT, version: VERSION, settings: unstored.settings, achievements };
  const lines = items.map((item) => JSON.stringify(item));
  const parts = [JSON.stringify(head).slice(0, -1), ',"items":[\n', lines.join(',\n'), '\n]}\n'];
  return { file: new Blob(parts), isPartial };
}

/** Whether JSON text says that it is a backup, even if it is damaged further on. */
export function isBackup(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const AnySettings = v.record(v.string(), v.unknown());
const OldEntries = v.array(
  v.object({ id: v.pipe(v.string(), v.regex(/^\S{1,100}$/)), text: v.string() }),
);

const Version1 = v.pipe(
  v.object({ saved: OldEntries, recent: OldEntries, settings: AnySettings }),
  v.transform(({ saved, recent, settings }) => {
    const { items = [], achievements = [] } = upgradeSettings(settings);
    const games = [saved, recent].flatMap((list) =>
      list.flatMap((entry) => upgradeGame(entry, list === saved)),
    );
    return { items: [...games, ...items], achievements, settings };
  }),
);

const Version2 = v.object({
  items: v.array(ItemSchema),
  achievements: v.array(AchievementSchema),
  settings: AnySettings,
});

export function parseBackup(text: string): Result<Backup, Problem> {
  const json = parseJson(text.trim());
  if (!v.is(Header, json)) return fail({ code: 'damagedSave', text: 'JSON' });
  if (json.version > VERSION) return fail({ code: 'newerVersion', text: String(json.version) });
  const body = v.safeParse(json.version < 2 ? Version1 : Version2, json, { abortEarly: true });
  if (body.success) return ok({ ...body.output, settings: validSettings(body.output.settings) });
  return fail({ code: 'damagedSave', text: v.getDotPath(body.issues[0]) ?? 'JSON' });
}

function countRestored(merged: readonly Merged[]): Restored {
  const added = (isCounted: (row: Row) => boolean): number =>
    merged.reduce((sum, { before, after }) => {
      const [was, is] = [before, after].map(
        (rows) => rows.filter((row) => !row.deletedAt && isCounted(row)).length,
      );
      return sum + Math.max(0, is - was);
    }, 0);
  const isUnreadable = (row: Row): boolean => row.summary.kind === 'unreadable';
  const ofKind = (kind: ItemKind): number =>
    added((row) => row.kind === kind && !isUnreadable(row));
  const looks = (rows: readonly Row[]): string =>
    JSON.stringify(rows.map(({ summary, name, deletedAt }) => [summary, name, !deletedAt]));
  const updated = merged.filter(
    ({ before, after }) => before.length === after.length && looks(before) !== looks(after),
  );
  return {
    games: ofKind('game'),
    ruleSets: ofKind('rules'),
    updated: updated.length,
    unreadable: added(isUnreadable),
  };
}

/** Merges a backup into the database. Rejects if that is blocked or full. */
export async function restoreBackup(changes: Changes, onProgress: OnProgress): Promise<Restored> {
  const database = createDatabase();
  const { items, achievements } = mergeChanges([changes]);
  try {
    const merged = await mergeInto(database, { achievements });
    for (let start = 0; start < items.length; start += BATCH) {
      onProgress(start / items.length);
      merged.push(...(await mergeInto(database, { items: items.slice(start, start + BATCH) })));
    }
    return countRestored(merged);
  } finally {
    database.close();
  }
}
