// Which games Recent lists and keeps. A first visit does not load this.
import { GAMES } from '../../engine/games';
import type { SavedMatch } from '../../engine/records/saved-text';
import { parseSavedGame } from '../../engine/records/saved-game';
import { RECENT_LIMIT, type Autosave, type Entry } from '../../storage/autosave';
import { idsOnBoard, makeRoom, recentEntries, removeEntry } from '../../storage/recent';
import { friendOf, hasContent } from '../play/state';
import { fromSaved } from './restore';

/** Whether it is a match with nothing to lose. One that cannot be read may hold anything. */
export function isEmpty({ id, text }: Entry): boolean {
  const saved = parseSavedGame(GAMES, text);
  return saved.ok && saved.value.kind === 'match' && !hasContent(fromSaved(id, saved.value));
}

/** A finished game still waits while its last move has not been sent. */
function isOver(id: string, saved: SavedMatch): boolean {
  const { finish, fixedPly, undoStack } = fromSaved(id, saved);
  return finish !== null && fixedPly >= undoStack.length;
}

/** The games by link that go on, each in the entry that has got furthest. A sent move counts first. */
export function gamesByLink(entries: readonly Entry[]): Entry[] {
  const furthest = new Map<string, { entry: Entry; saved: SavedMatch }>();
  for (const entry of entries) {
    // Replaying every game would take a phone too long.
    const parsed = entry.text.includes('"friend"') && parseSavedGame(GAMES, entry.text);
    const saved = parsed && parsed.ok && parsed.value.kind === 'match' && parsed.value;
    const friend = saved && friendOf(saved);
    if (!friend) continue;
    const key = `${saved.game.setup.game} ${friend}`;
    const known = furthest.get(key)?.saved;
    const lead = known
      ? saved.fixedPly - known.fixedPly || saved.game.moves.length - known.game.moves.length
      : 1;
    if (lead > 0) furthest.set(key, { entry, saved });
  }
  return [...furthest.values()]
    .filter(({ entry, saved }) => !isOver(entry.id, saved) && !isEmpty(entry))
    .map(({ entry }) => entry);
}

/** The games that count towards the limit, the last stored first. */
export function countedGames(autosave: Autosave): Entry[] {
  const entries = recentEntries(autosave);
  const [byLink, onBoard] = [new Set(gamesByLink(entries)), idsOnBoard(autosave)];
  return entries.filter(
    (entry) => !byLink.has(entry) && !(onBoard.has(entry.id) && isEmpty(entry)),
  );
}

/** The oldest first. Unreadable entries stay: they may be mended, or belong to a newer version. */
function* spareAmong(autosave: Autosave, entries: readonly Entry[]): Generator<Entry> {
  const onBoard = idsOnBoard(autosave);
  for (const entry of entries.toReversed())
    if (!onBoard.has(entry.id) && parseSavedGame(GAMES, entry.text).ok) yield entry;
}

/** Drops the games beyond the limit, and more of the oldest if storage is full. */
export function tidy(autosave: Autosave): void {
  for (const { id } of spareAmong(autosave, countedGames(autosave).slice(RECENT_LIMIT)))
    removeEntry(autosave, id);
  makeRoom(autosave, () => spareAmong(autosave, countedGames(autosave)));
}
