import { makeSavedGame, parseSavedGame, type SavedGame } from '../../engine/records/saved-game';
import type { GameId } from '../../engine/types';
import { localTime } from '../../storage/files';
import { writeSettings } from '../../storage/settings';
import { showNotice } from '../actions';
import type { Services } from '../services';
import type { Happening, Notice, Snapshot } from '../state';
import type { App, Effect } from '../store';

/** A stored game, and the id that it goes on under. */
export interface Found {
  readonly id: string;
  readonly saved: SavedGame;
}

/** The text of a `.CR` file, named by its date. */
export function savedText(snapshot: Snapshot, date: number): string {
  const savedAt = new Date(date).toISOString();
  return makeSavedGame({ ...snapshot, name: localTime(date), savedAt });
}

/** The game that a slot was left with. An unreadable one stays where it is, and is reported. */
export function restore(
  { autosave }: Services,
  slot: string,
  game: GameId,
): { found?: Found; notice?: Notice } {
  let notice: Notice | undefined;
  for (const entry of autosave.candidates(slot)) {
    const saved = parseSavedGame(entry.text);
    if (!saved.ok) notice = { kind: 'badAutosave', problem: saved.error };
    else if (saved.value.game.setup.game === game) {
      autosave.adopt(slot, entry);
      return { found: { id: entry.id, saved: saved.value }, notice };
    }
  }
  return { notice };
}

export function autosave({ services, update }: App): Effect {
  let failing = false;

  /** Whether storage took it; nothing if there was nothing to store. */
  function store(happening: Happening): boolean[] {
    if (happening.kind === 'settingsChanged')
      return [writeSettings(services.shelf, happening.change)];
    if (happening.kind === 'abandoned') services.autosave.discard(happening.id);
    if (!('snapshot' in happening)) return [];
    const { kind, slot, id, snapshot } = happening;
    const entry = { id, text: savedText(snapshot, services.date()) };
    if (kind === 'viewed') {
      services.autosave.keepInTab(slot, entry);
      return [];
    }
    // A clock that runs on in a forgotten tab must not make that tab's game the one to resume.
    return [services.autosave.write(slot, entry, kind === 'played')];
  }

  return (_, happenings) => {
    const stored = happenings.flatMap(store);
    if (stored.length === 0) return;
    // Said once, not after every move, until storage has worked again.
    const isNews = stored.includes(false) && !failing;
    failing = stored.includes(false);
    if (isNews) update(showNotice({ kind: 'saveFailed' }));
  };
}
