// Decides when this tab gets in step with the database. `games/catch-up.ts` does the work.
import { isStored } from '../../storage/item';
import { SHOWN } from '../../storage/shown';
import type { App } from '../app';
import { flushTyping } from '../storing';
import { tick } from '../play/clock';

/** This tab's own changes are safe in the journal, so they wait until the move has been drawn. */
const OWN_CHANGE_MS = 1500;

export function keepInSync(app: App, window: Window): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let navigation = app.navigations.arrived;

  function syncAfter(delayMs: number, maintains = false): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // If the download fails, the journal keeps the changes until the next try.
      import('../games/catch-up').then(({ sync }) => sync(app, maintains)).catch(console.error);
    }, delayMs);
  }

  app.addEffect((state, events) => {
    if (events.some(({ kind }) => kind === 'changed' || kind === 'flush')) syncAfter(OWN_CHANGE_MS);
    // An item that was out of view may have been changed or deleted in the meantime.
    const item = navigation !== app.navigations.arrived && state.place.item?.(state);
    if (item && isStored(item.revision)) syncAfter(0);
    navigation = app.navigations.arrived;
  });
  window.addEventListener('storage', ({ key }) => key?.includes(SHOWN) || syncAfter(0));
  // A tab that the phone had frozen has heard of no storage event.
  window.addEventListener('focus', () => app.services.device.keys()[0] && syncAfter(0, true));
  const leave = (): void => [tick, flushTyping].forEach(app.update);
  window.addEventListener('pagehide', leave);
  window.document.addEventListener('visibilitychange', leave);
  if (app.services.device.keys()[0]) syncAfter(0, true);
}
