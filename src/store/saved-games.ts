// The two lists of Load, and the backup of both.
import { sameSetup, startsWith } from '../engine/games';
import {
  makeSavedGame,
  parseJson,
  parseSavedGame,
  type SavedGame,
} from '../engine/records/saved-game';
import { putFirst, RECENT_LIMIT, storedEntry, type Entry } from '../storage/autosave';
import { makeBackup, mergeSettings, type Backup } from '../storage/backup';
import { download, fileName } from '../storage/files';
import { idsOnBoard, isStored, putInPlace, recentEntries, removeEntry } from '../storage/recent';
import { storedSettings } from '../storage/settings';
import { validSettings } from '../storage/stored';
import { changeSettings } from './actions';
import { countedGames, gamesByLink, isEmpty, tidy } from './recent';
import type { App } from './store';

export type { Entry };
export { isDateName } from '../storage/files';
export { mayBeWiped } from '../storage/persistence';

export type ListName = 'byLink' | 'saved' | 'recent';

export async function savedEntries({ services: { library } }: App): Promise<Entry[]> {
  const ids = await library.ids();
  return (await library.read(ids)).map((text, index) => ({ id: ids[index], text }));
}

/** The recent games that have anything in them, or of those the games by link that go on. */
export function recentGames({ services }: App, list: 'recent' | 'byLink'): Entry[] {
  const entries = recentEntries(services.autosave);
  return list === 'byLink' ? gamesByLink(entries) : entries.filter((entry) => !isEmpty(entry));
}

/** Such a game cannot be deleted from Recent, since the next start resumes it from there. */
export function isOnBoard({ services }: App, { id }: Entry): boolean {
  return idsOnBoard(services.autosave).has(id);
}

function keepAsRecent({ services: { autosave } }: App, entry: Entry): boolean {
  putFirst(autosave.device, entry);
  tidy(autosave);
  if (isStored(autosave, entry.id)) return true;
  removeEntry(autosave, entry.id);
  return false;
}

/** Says whether the game is now under Recent, as a way back for a deleted save. */
export async function deleteEntry(app: App, list: ListName, entry: Entry): Promise<boolean> {
  if (list === 'saved') await app.services.library.remove(entry.id);
  else removeEntry(app.services.autosave, entry.id);
  return list === 'saved' && !isEmpty(entry) && keepAsRecent(app, entry);
}

export async function putBack(app: App, list: ListName, entry: Entry): Promise<void> {
  const { library, autosave } = app.services;
  if (list === 'saved') {
    await library.put(entry.id, entry.text);
    if (storedEntry(autosave.device, entry.id)?.text === entry.text)
      removeEntry(autosave, entry.id);
  } else if (!keepAsRecent(app, entry)) throw new Error('Storage is blocked or full.');
}

/** Changes the name alone, so that a save of any version stays as it was. */
export async function rename(app: App, { id, text }: Entry, name: string): Promise<Entry> {
  const renamed = `${JSON.stringify({ ...(parseJson(text) as object), name }, null, 2)}\n`;
  await app.services.library.put(id, renamed);
  return { id, text: renamed };
}

export function downloadSaved(app: App, text: string, name?: string): void {
  download(fileName(name ?? app.services.date(), 'CR'), text);
}

/** Rejects if the saved list cannot be read, since a backup without it would mislead. */
export async function downloadBackup(app: App): Promise<void> {
  const { shelf, date } = app.services;
  const text = makeBackup({
    saved: await savedEntries(app),
    recent: recentGames(app, 'recent'),
    settings: storedSettings(shelf) ?? {},
  });
  download(`cat-and-mouse_${fileName(date(), 'json')}`, text);
}

function holdsAllOf(one: SavedGame, other: SavedGame): boolean {
  if (one.kind === 'match' && other.kind === 'match') {
    const [own, theirs] = [one, other].map(({ game, undone }) => [...game.moves, ...undone]);
    return sameSetup(one.game.setup, other.game.setup) && startsWith(own, theirs);
  }
  const blank = { name: '', savedAt: '', path: [] };
  return makeSavedGame({ ...one, ...blank }) === makeSavedGame({ ...other, ...blank });
}

/** The entry to store for a game of a backup, or null if the one with its id has all its moves. */
function entryToAdd(app: App, entry: Entry, known: string | undefined): Entry | null {
  if (known === undefined) return entry;
  const [own, other] = [parseSavedGame(known), parseSavedGame(entry.text)];
  if (own.ok && other.ok && holdsAllOf(own.value, other.value)) return null;
  const isFurther = own.ok && other.ok && holdsAllOf(other.value, own.value);
  return isFurther && !isOnBoard(app, entry) ? entry : { ...entry, id: app.services.newId() };
}

export interface Restored {
  readonly added: number;
  /** Of those, the recent games that went to the saved list since Recent had no room. */
  readonly moved: number;
}

/** Adds what this device lacks, and takes nothing away. Rejects if storage is blocked or full. */
export async function restoreBackup(app: App, backup: Backup): Promise<Restored> {
  const { library, autosave, shelf } = app.services;
  const own = validSettings(storedSettings(shelf) ?? {});
  app.update(changeSettings(mergeSettings(own, validSettings(backup.settings))));

  function missing(entries: readonly Entry[], present: readonly Entry[]): Entry[] {
    const byId = new Map(present.map(({ id, text }) => [id, text]));
    const texts = new Set(present.map(({ text }) => text));
    return entries.flatMap((entry) =>
      texts.has(entry.text) ? [] : (entryToAdd(app, entry, byId.get(entry.id)) ?? []),
    );
  }

  const saved = await savedEntries(app);
  const recent = missing(backup.recent, [...saved, ...recentEntries(autosave)]);
  const byLink = gamesByLink(recent);
  let room = RECENT_LIMIT - countedGames(autosave).length;
  const moved = recent.filter((entry) => {
    const needsRoom = !byLink.includes(entry) && !storedEntry(autosave.device, entry.id);
    return (needsRoom && room-- <= 0) || !putInPlace(autosave, entry);
  });
  const saves = missing(backup.saved, saved);
  await Promise.all([...moved, ...saves].map(({ id, text }) => library.put(id, text)));
  return { added: recent.length + saves.length, moved: moved.length };
}
