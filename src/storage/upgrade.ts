// Turns what versions 1 and 2 of the stores held into items. The same input always gives the same
// items, so an upgrade may be cut off and repeated, and an old backup adds nothing twice.
import * as v from 'valibot';
import { parseJson, type SavedGame } from '../engine/records/saved-text';
import { parseContent, type Content } from './contents';
import { isDateName } from './date-name';
import { friendItemId, idFromText, itemOf, newRevision } from './item';
import type { Achievement, Changes, Item, Revision } from './item';
import { SHOWN, VIEW, type Stores } from './shown';

/** The start of the keys under which those versions kept the list Recent. */
export const OLD_GAME = 'autosave.';
const OLD_CURRENT = 'current.';

/** A game as those versions stored it: `.CR` text under an id. */
export interface OldEntry {
  readonly id: string;
  readonly text: string;
}

/** The id of the item that a game belongs to: `id`, unless it is a game with a friend. */
function itemIdFor(content: Content | null, id: string): string {
  if (content?.kind !== 'match') return id;
  const friend = content.players.find((player) => player.kind === 'friend');
  return friend ? friendItemId(content.game.setup.game, friend.gameId) : id;
}

/** The old stores kept no history, so each text is a version that descends from no other. */
function oldRevision({ id, text }: OldEntry, game: SavedGame | null, saved = false): Revision {
  // A name, a date or a running clock alone does not make another version.
  const essence = game ? JSON.stringify({ ...game, name: '', savedAt: '', clock: null }) : text;
  return {
    id: saved ? id : itemIdFor(game, id),
    edits: { [idFromText(`${saved} ${essence}`)]: 1 },
    changedAt: Math.max(0, Date.parse(game?.savedAt ?? '') || 0),
    saved,
  };
}

/** Whether the old stores held a match only for its options. */
function isBlank(game: SavedGame | null): boolean {
  if (game?.kind !== 'match' || game.game.setup.cells) return false;
  const isInvitation = game.players.some(({ kind }) => kind === 'friend');
  return game.game.moves.length + game.undone.length === 0 && !isInvitation;
}

/** The item for a game of the list Saved or Recent, or none for a blank one in Recent. */
export function upgradeGame(entry: OldEntry, saved: boolean): Item[] {
  const game = parseContent('game', entry.text) as SavedGame | null;
  if (!saved && isBlank(game)) return [];
  const revision = oldRevision(entry, game, saved);
  const name = game && !isDateName(game.name) && game.name;
  const labels = name ? [{ edits: revision.edits, at: revision.changedAt, name }] : [];
  return [{ ...itemOf('game', revision, entry.text), labels }];
}

const TabEntry = v.object({ id: v.string(), text: v.string() });

/**
 * Turns the old pointers to the games on the boards into `shown.` records. It must run before the
 * games that they point to are drained from web storage.
 */
export function upgradeShown({ device, tab }: Stores): void {
  for (const storage of [device, tab]) {
    for (const key of storage.keys().filter((name) => name.startsWith(OLD_CURRENT))) {
      const [slot, value] = [key.slice(OLD_CURRENT.length), storage.get(key) ?? ''];
      const entry =
        storage === tab ? parseJson(value) : { id: value, text: device.get(OLD_GAME + value) };
      if (v.is(TabEntry, entry)) {
        const game = parseContent('game', entry.text) as SavedGame | null;
        // An analysis that was only looked at was in the tab alone, and stays so.
        const isItem = game?.kind === 'match' ? !isBlank(game) : device.get(OLD_GAME + entry.id);
        const revision = isItem ? oldRevision(entry, game) : newRevision(entry.id);
        if (!storage.set(SHOWN + slot, JSON.stringify({ revision, text: entry.text }))) continue;
        const path = storage.get(`path.${slot}`);
        if (path !== null) storage.set(VIEW + slot, JSON.stringify({ id: entry.id, path }));
      }
      for (const old of [key, `path.${slot}`, 'order']) storage.remove(old);
    }
  }
}

const Texts = v.fallback(v.array(v.string()), []);

/** Each field falls back alone, so that one bad value does not lose the rest. */
const OldSettings = v.object({
  solvedPuzzles: Texts,
  solvedExercises: Texts,
  wins: Texts,
  missedPuzzles: v.fallback(v.record(v.string(), v.number()), {}),
  draftRules: v.fallback(v.string(), ''),
  ruleSets: Texts,
});

/** The fields of the old settings that are items or achievements now. */
export const MOVED_SETTINGS: readonly string[] = Object.keys(OldSettings.entries);

function upgradeRules(text: string, saved: boolean): Item {
  const id = idFromText(JSON.stringify(parseJson(text) ?? text));
  // The workshop opens on the latest rules, which must be those that it was left with.
  const changedAt = saved ? 0 : 1;
  return itemOf('rules', { id, edits: { [saved ? 'kept' : 'draft']: 1 }, changedAt, saved }, text);
}

export function upgradeSettings(settings: object): Changes {
  const old = v.parse(OldSettings, settings);
  const done = (prefix: string, keys: readonly string[]): Achievement[] =>
    keys.map((key) => ({ key: `${prefix}/${key}`, value: 1, at: 0 }));
  return {
    items: [
      ...old.ruleSets.map((text) => upgradeRules(text, true)),
      ...(old.draftRules ? [upgradeRules(old.draftRules, false)] : []),
    ],
    achievements: [
      ...done('win', old.wins),
      ...done('puzzle', old.solvedPuzzles),
      ...done('exercise', old.solvedExercises),
      ...Object.entries(old.missedPuzzles).map(([key, value]) => {
        return { key: `missed/${key}`, value, at: 0 };
      }),
    ],
  };
}
