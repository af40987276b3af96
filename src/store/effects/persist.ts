import { makeSavedGame } from '../../engine/game-records';
import { localTime, RECENT_LIMIT } from '../../storage/autosave';
import { writeSettings } from '../../storage/settings';
import { showNotice } from '../actions';
import type { AppEvent } from '../state';
import type { Snapshot } from '../../engine/records/saved-text';
import type { App, Effect } from '../app';

/** The text of a `.CR` file, named by its date. */
export function savedText(snapshot: Snapshot, date: number): string {
  const savedAt = new Date(date).toISOString();
  return makeSavedGame({ ...snapshot, name: localTime(date), savedAt });
}

export function autosave({ services, update }: App): Effect {
  let failing = false;
  let lastId = '';

  /** Whether storage took it; nothing if there was nothing to store. */
  function store(event: AppEvent): boolean[] {
    if (event.kind === 'settingsChanged') return [writeSettings(services.storage, event.change)];
    if (event.kind === 'abandoned') services.autosave.discard(event.id);
    if (!('snapshot' in event)) return [];
    const { kind, slot, id, snapshot } = event;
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

  return (_, events) => {
    const stored = events.flatMap(store);
    if (stored.length === 0) return;
    const id = events.findLast((event) => 'id' in event)?.id ?? lastId;
    const isRefused = stored.includes(false);
    if (isRefused || (id !== lastId && services.storage.keys().length > RECENT_LIMIT)) {
      // What storage has refused is in memory until there is room for it.
      void import('../games/eviction')
        .then(({ tidy }) => tidy(services.autosave))
        .catch(console.error)
        .then(() => report(isRefused && services.storage.unstored().length > 0));
    } else failing = false;
    lastId = id;
  };
}
