// The two lists of Load, and the backup of both.
import { GAMES } from '../../engine/games';
import { sameSetup, startsWith } from '../../engine/core/rules';
import { makeSavedGame } from '../../engine/game-records';
import { parseJson } from '../../engine/records/saved-text';
import { parseSavedGame } from '../../engine/records/saved-game';
import { putFirst, RECENT_LIMIT, storedEntry, type Entry } from '../../storage/autosave';
import { makeBackup, mergeSettings, type Backup } from '../../storage/backup';
import { download, fileName } from '../../storage/download';
import { idsOnBoard, isStored, putInPlace, recentEntries, removeEntry } from '../../storage/recent';
import { storedSettings } from '../../storage/settings';
import { validSettings } from '../../storage/stored';
import { changeSettings } from '../actions';
import { countedGames, gamesByLink, isEmpty, tidy } from './eviction';
import type { App } from '../app';

export type { Entry };
export { isDateName } from '../../storage/download';
export { mayBeWiped } from '../../storage/persistence';

export type ListName = 'byLink' | 'saved' | 'recent';

export async function savedEntries({ services: { savedList } }: App): Promise<Entry[]> {
  const ids = await savedList.ids();
  return (await savedList.read(ids)).map((text, index) => ({ id: ids[index], text }));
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
  if (list === 'saved') await app.services.savedList.remove(entry.id);
  else removeEntry(app.services.autosave, entry.id);
  return list === 'saved' && !isEmpty(entry) && keepAsRecent(app, entry);
}

/** A save that was deleted leaves Recent again. */
async function putAmongSaved(app: App, entries: readonly Entry[]): Promise<void> {
  const { savedList, autosave } = app.services;
  await savedList.put(entries);
  for (const entry of entries) {
    if (storedEntry(autosave.device, entry.id)?.text === entry.text && !isOnBoard(app, entry))
      removeEntry(autosave, entry.id);
  }
}

export async function putBack(app: App, list: ListName, entry: Entry): Promise<void> {
  if (list === 'saved') await putAmongSaved(app, [entry]);
  else if (!keepAsRecent(app, entry)) throw new Error('Storage is blocked or full.');
}

/** Changes the name alone, so that a save of any version stays as it was. */
export async function rename(app: App, { id, text }: Entry, name: string): Promise<Entry> {
  const renamed = `${JSON.stringify({ ...(parseJson(text) as object), name }, null, 2)}\n`;
  await app.services.savedList.put([{ id, text: renamed }]);
  return { id, text: renamed };
}

export function downloadSaved(app: App, text: string, name?: string): void {
  download(fileName(name ?? app.services.date(), 'CR'), text);
}

/** Rejects if the saved list cannot be read, since a backup without it would mislead. */
export async function downloadBackup(app: App): Promise<void> {
  const { storage, date } = app.services;
  const text = makeBackup({
    saved: await savedEntries(app),
    recent: recentGames(app, 'recent'),
    settings: storedSettings(storage) ?? {},
  });
  download(`cat-and-mouse_${fileName(date(), 'json')}`, text);
}

function holdsAllOf(longer: Entry, shorter: Entry): boolean {
  const [first, second] = [parseSavedGame(GAMES, longer.text), parseSavedGame(GAMES, shorter.text)];
  if (!first.ok || !second.ok) return false;
  const [one, other] = [first.value, second.value];
  if (one.kind === 'match' && other.kind === 'match') {
    const [own, theirs] = [one, other].map(({ game, undone }) => [...game.moves, ...undone]);
    return sameSetup(one.game.setup, other.game.setup) && startsWith(own, theirs);
  }
  const blank = { name: '', savedAt: '', path: [] };
  return makeSavedGame({ ...one, ...blank }) === makeSavedGame({ ...other, ...blank });
}

/** A game that went on differently on two devices is kept as `ID`, `ID~2` and so on. */
function familyOf(id: string): string {
  return id.replace(/~\d+$/, '');
}

/** The entries that hold something new, each under an id that is free or whose game it extends. */
function missing(
  entries: readonly Entry[],
  present: readonly Entry[],
  mayReplace: (entry: Entry) => boolean = () => false,
): Entry[] {
  const texts = new Set(present.map(({ text }) => text));
  const families = new Map<string, Map<string, Entry>>();
  const familyFor = ({ id }: Entry): Map<string, Entry> => {
    const family = families.get(familyOf(id)) ?? new Map<string, Entry>();
    families.set(familyOf(id), family);
    return family;
  };
  for (const entry of present) familyFor(entry).set(entry.id, entry);

  return entries.flatMap((entry) => {
    const family = familyFor(entry);
    const known = [...family.values()];
    if (texts.has(entry.text) || known.some((own) => holdsAllOf(own, entry))) return [];
    const shorter = known.find((own) => mayReplace(own) && holdsAllOf(entry, own));
    let id = shorter?.id ?? entry.id;
    for (let copy = 2; !shorter && family.has(id); copy++) id = `${familyOf(entry.id)}~${copy}`;
    const added = { id, text: entry.text };
    family.set(id, added);
    return [added];
  });
}

export interface Restored {
  readonly added: number;
  /** Of those, the recent games that went to the saved list since Recent had no room. */
  readonly moved: number;
}

/** Adds what this device lacks, and takes nothing away. Rejects if storage is blocked or full. */
export async function restoreBackup(app: App, backup: Backup): Promise<Restored> {
  const { autosave, storage } = app.services;
  const own = validSettings(storedSettings(storage) ?? {});
  app.update(changeSettings(mergeSettings(own, validSettings(backup.settings))));

  const saved = await savedEntries(app);
  const saves = missing(backup.saved, saved);
  const recent = missing(
    backup.recent,
    [...saved, ...recentEntries(autosave)],
    (entry) => storedEntry(autosave.device, entry.id) !== null && !isOnBoard(app, entry),
  );
  const byLink = gamesByLink(recent);
  let room = RECENT_LIMIT - countedGames(autosave).length;
  const left = recent.filter((entry) => {
    const needsRoom = !byLink.includes(entry) && !storedEntry(autosave.device, entry.id);
    return (needsRoom && room-- <= 0) || !putInPlace(autosave, entry);
  });
  const moved = missing(left, [...saved, ...saves]);
  await putAmongSaved(app, [...saves, ...moved]);
  return { added: saves.length + recent.length - left.length + moved.length, moved: moved.length };
}
