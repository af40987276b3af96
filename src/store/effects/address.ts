import { makeLink, parseLink } from '../../engine/game-records';
import { showNotice } from '../actions';
import { follow, goBack } from '../navigation';
import type { ItemRef } from '../../storage/item';
import type { App } from '../app';

/** Safari refuses history calls after 100 in ten seconds. */
const RETRY_MS = 2000;

/**
 * Keeps the address and the store in step. A link's game is taken in once: the address then drops
 * its parameters, so that a reload resumes instead of starting over. Until then the link stays in
 * the address, so that a reload after a failed download still opens it.
 */
export async function followAddress(app: App, window: Window): Promise<void> {
  const { history, location } = window;
  /** The link in the address that has not been taken in yet. */
  let opening: object | null = null;
  let navigation = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  /** Each entry in the history names the item in view, so that Back and Forward return to it. */
  function writeAddress(mayPush: boolean): void {
    if (opening) return;
    clearTimeout(retry);
    const state = app.store.getState();
    const address = makeLink(state.place.address(state));
    const { id, edits } = state.place.item?.(state)?.revision ?? {};
    const entry = { item: id && { id, edits } };
    const opensAnother = navigation !== app.navigations.arrived && id !== history.state?.item?.id;
    navigation = app.navigations.arrived;
    try {
      if (mayPush && (address !== location.hash || opensAnother))
        history.pushState(entry, '', address);
      else if (address !== location.hash || JSON.stringify(history.state) !== JSON.stringify(entry))
        history.replaceState(entry, '', address);
    } catch {
      retry = setTimeout(writeAddress, RETRY_MS, mayPush);
    }
  }

  async function readAddress(item?: ItemRef): Promise<void> {
    const link = parseLink(location.hash);
    opening = link;
    if (!link.ok) app.update(showNotice({ kind: 'badLink', problem: link.error }));
    const isCancelled =
      link.ok && !(await (item ? goBack(app, link.value, item) : follow(app, link.value)));
    if (opening !== link) return;
    opening = null;
    // A cancelled link keeps its entry in the history, so that Back opens it after all.
    writeAddress(isCancelled);
  }

  window.addEventListener('popstate', () => void readAddress(history.state?.item));
  app.addEffect(() => writeAddress(true));
  await readAddress();
}
