import { makeSavedGame } from '../../engine/records/saved-text';
import { localTime, RECENT_LIMIT } from '../../storage/autosave';
import { writeSettings } from '../../storage/settings';
import { showNotice } from '../actions';
import type { Happening, Snapshot } from '../state';
import type { App, Effect } from '../store';

/** The text of a `.CR` file, named by its date. */
export function savedText(snapshot: Snapshot, date: number): string {
  const savedAt = new Date(date).toISOString();
  return makeSavedGame({ ...snapshot, name: localTime(date), savedAt });
}

export function autosave({ services, update }: App): Effect {
  let failing = false;
  let lastId = '';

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

  /** Said once, not after every move, until storage has worked again. */
  function report(fails: boolean): void {
    if (fails && !failing) update(showNotice({ kind: 'saveFailed' }));
    failing = fails;
  }

  return (_, happenings) => {
    const stored = happenings.flatMap(store);
    if (stored.length === 0) return;
    const id = happenings.findLast((happening) => 'id' in happening)?.id ?? lastId;
    const isRefused = stored.includes(false);
    if (isRefused || (id !== lastId && services.shelf.keys().length > RECENT_LIMIT)) {
      // What storage has refused is in memory until there is room for it.
      void import('../recent')
        .then(({ tidy }) => tidy(services.autosave))
        .catch(console.error)
        .then(() => report(isRefused && services.shelf.unstored().length > 0));
    } else failing = false;
    lastId = id;
  };
}
