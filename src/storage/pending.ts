// Finds the changes that are not in the database yet: the journal, and whatever the stores of
// versions 1 and 2 hold. A tab that still runs such a version may add to those at any time.
import { Dexie, type DexieOptions } from 'dexie';
import * as v from 'valibot';
import { parseJson } from '../engine/records/saved-text';
import type { Changes } from './item';
import { JOURNAL } from './journal';
import { ChangesSchema } from './schema';
import { removeSettings, storedSettings } from './settings';
import { MOVED_SETTINGS, OLD_GAME, upgradeGame, upgradeSettings } from './upgrade';
import type { WebStorage } from './web-storage';

/** So many old saves are moved in one transaction, which keeps the page responsive. */
const BATCH = 200;

export interface Pending {
  readonly changes: Changes;
  /** Call once the database has the changes. It leaves alone what was rewritten in the meantime. */
  remove(): unknown;
}

/** Null for a key that holds no changes, and for a damaged entry, which is left where it is. */
function changesAt(key: string, text: string): Changes | null {
  if (key.startsWith(OLD_GAME))
    return { items: upgradeGame({ id: key.slice(OLD_GAME.length), text }, false) };
  const entry = v.safeParse(ChangesSchema, parseJson(text));
  return entry.success ? entry.output : null;
}

function inOldSettings(storage: WebStorage): Pending[] {
  const settings = storedSettings(storage);
  if (!settings || !MOVED_SETTINGS.some((name) => name in settings)) return [];
  const isUnchanged = (): boolean =>
    JSON.stringify(storedSettings(storage)) === JSON.stringify(settings);
  const remove = (): unknown => isUnchanged() && removeSettings(storage, MOVED_SETTINGS);
  return [{ changes: upgradeSettings(settings), remove }];
}

export function pendingInWebStorage(storage: WebStorage): Pending[] {
  const keys = storage.keys().filter((key) => key.startsWith(JOURNAL) || key.startsWith(OLD_GAME));
  const entries = keys.flatMap((key) => {
    const text = storage.get(key);
    const changes = text === null ? null : changesAt(key, text);
    return changes
      ? { changes, remove: () => storage.get(key) === text && storage.remove(key) }
      : [];
  });
  return [...entries, ...inOldSettings(storage)];
}

/** The list Saved, a batch at a time. */
export async function* pendingInOldDatabase(options?: DexieOptions): AsyncGenerator<Pending> {
  // Without a schema, Dexie opens a database as it finds it and does not create one.
  const old = new Dexie('cat-and-mouse', options);
  try {
    await old.open();
    const saves = old.table<unknown, string>('games');
    const textOf = (value: unknown): string =>
      typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    const ids = await saves.toCollection().primaryKeys();
    for (let start = 0; start < ids.length; start += BATCH) {
      const batch = ids.slice(start, start + BATCH);
      const values = await saves.bulkGet(batch);
      const items = batch.flatMap((id, at) =>
        values[at] === undefined
          ? []
          : upgradeGame({ id: String(id), text: textOf(values[at]) }, true),
      );
      const remove = (): Promise<void> =>
        old.transaction('rw', saves, async () => {
          const now = await saves.bulkGet(batch);
          await saves.bulkDelete(batch.filter((_, at) => textOf(now[at]) === textOf(values[at])));
        });
      yield { changes: { items }, remove };
    }
  } catch (error) {
    if (!(error instanceof Dexie.NoSuchDatabaseError)) throw error;
  } finally {
    old.close();
  }
}
