import { makeSavedGame } from '../../engine/records/saved-text';
import { localTime } from '../../storage/files';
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
