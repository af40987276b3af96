// Reads, lists and removes what `autosave.ts` has written. A first visit does not load this.
import * as v from 'valibot';
import { parseJson } from '../engine/records/saved-text';
import { GAME_IDS } from '../engine/core/types';
import { CURRENT, ENTRY, storedEntry, storedOrder, type Autosave, type Entry } from './autosave';
import type { WebStorage } from './web-storage';

/** A game of more characters than this, a fifth of what browsers allow, displaces no others. */
const MAX_ROOM = 1_000_000;

const TabEntry = v.object({ id: v.string(), text: v.string() });
const Dated = v.object({ savedAt: v.string() });

function namesAfter(prefix: string, storage: WebStorage): string[] {
  return storage
    .keys()
    .flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
}

function tabEntry({ tab }: Autosave, slot: string): Entry | null {
  const entry = parseJson(tab.get(CURRENT + slot) ?? '');
  return v.is(TabEntry, entry) ? entry : null;
}

/** The game to resume, best candidate first: this tab's own, then the last one of any tab. */
export function candidates(autosave: Autosave, slot: string): Entry[] {
  const latest = storedEntry(autosave.device, autosave.device.get(CURRENT + slot) ?? '');
  return [tabEntry(autosave, slot), latest].filter((entry) => entry !== null);
}

/** The ids of the games on this tab's boards, and of the matches that a new tab resumes. */
export function idsOnBoard(autosave: Autosave): Set<string | null | undefined> {
  return new Set([
    ...namesAfter(CURRENT, autosave.tab).map((slot) => tabEntry(autosave, slot)?.id),
    ...GAME_IDS.map((game) => autosave.device.get(CURRENT + game)),
  ]);
}

function dateOf({ text }: Entry): string {
  const json = parseJson(text);
  return v.is(Dated, json) ? json.savedAt : '';
}

/** The last stored first. Those from version 1 or from a backup follow, by their dates. */
export function recentEntries({ device }: Autosave): Entry[] {
  const entriesOf = (ids: string[]): Entry[] => ids.flatMap((id) => storedEntry(device, id) ?? []);
  const order = new Set(storedOrder(device));
  const others = entriesOf(namesAfter(ENTRY, device).filter((id) => !order.has(id)))
    .map((entry) => ({ entry, rank: `${dateOf(entry)} ${entry.id}` }))
    .sort((a, b) => (a.rank < b.rank ? 1 : -1));
  return [...entriesOf([...order]), ...others.map(({ entry }) => entry)];
}

export function removeEntry({ device }: Autosave, id: string): void {
  device.remove(ENTRY + id);
}

/** Stores an entry without moving it forward. If storage refuses, nothing has changed. */
export function putInPlace({ device }: Autosave, { id, text }: Entry): boolean {
  const before = storedEntry(device, id);
  if (device.set(ENTRY + id, text)) return true;
  if (before) device.set(ENTRY + id, before.text);
  else device.remove(ENTRY + id);
  return false;
}

/**
 * Stores what storage has refused, for which it gives up as few of `spare` as it can, the first
 * ones first. If giving up all of them does not help, it gives up none.
 */
export function makeRoom(autosave: Autosave, spare: () => Iterable<Entry>): void {
  const { device } = autosave;
  // The longest first: the notes that point at a game are worth nothing without it.
  const waiting = device
    .unstored()
    .map((key) => ({ key, text: device.get(key) ?? '' }))
    .filter(({ text }) => text.length <= MAX_ROOM)
    .sort((a, b) => b.text.length - a.text.length);
  for (const { key, text } of waiting) {
    if (device.set(key, text)) continue;
    const givenUp: Entry[] = [];
    let fits = false;
    for (const entry of spare()) {
      if (device.unstored().includes(ENTRY + entry.id)) continue;
      removeEntry(autosave, entry.id);
      givenUp.push(entry);
      if ((fits = device.set(key, text))) break;
    }
    if (fits) continue;
    for (const entry of givenUp) device.set(ENTRY + entry.id, entry.text);
    return;
  }
}

/** Whether storage has taken the entry, rather than this page's memory alone. */
export function isStored({ device }: Autosave, id: string): boolean {
  return storedEntry(device, id) !== null && !device.unstored().includes(ENTRY + id);
}
