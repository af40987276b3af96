// Writes what actions have changed to web storage, at once, so that closing the tab loses nothing.
import type { Changes } from '../../storage/item';
import { writeSettings } from '../../storage/settings';
import { VIEW, writeShown } from '../../storage/shown';
import type { App, Effect } from '../app';
import { flushTyping, noteStorage } from '../storing';

/** Typed text is stored after this long without a key, or before any other change. */
const TYPING_PAUSE_MS = 800;

export function persist({ services, update }: App): Effect {
  const waiting = new Map<string | undefined, () => Changes>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns, for each waiting change, whether storage took it. */
  function flush(): boolean[] {
    clearTimeout(timer);
    const taken = [...waiting].map(([topic, changes]) => services.journal.add(changes(), topic));
    waiting.clear();
    return taken;
  }

  return (state, events) => {
    const taken: boolean[] = [];
    for (const event of events) {
      if (event.kind === 'shown') writeShown(services, event.slot, event.shown, event.inBackground);
      if (event.kind === 'settingsChanged')
        taken.push(writeSettings(services.device, event.change));
      if (event.kind === 'changed') waiting.set(event.topic, event.changes);
      if (event.kind === 'changed' && event.typed) {
        clearTimeout(timer);
        timer = setTimeout(update, TYPING_PAUSE_MS, flushTyping);
      } else if (event.kind === 'changed' || event.kind === 'flush') taken.push(...flush());
    }
    const view = state.place.view?.(state);
    if (view) services.tab.set(VIEW + view.slot, JSON.stringify(view.fields));
    if (taken.includes(false) && !state.storageFails) update(noteStorage(true));
  };
}
