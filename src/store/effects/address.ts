import { makeLink, parseLink } from '../../engine/game-records';
import { showNotice } from '../actions';
import { sceneOf } from '../board/input';
import { follow, reopen } from '../navigation';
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
  let retry: ReturnType<typeof setTimeout> | undefined;

  function currentAddress(): string {
    const state = app.store.getState();
    return makeLink(state.place.address(state));
  }

  function writeAddress(mayPush: boolean): void {
    if (opening) return;
    clearTimeout(retry);
    const address = currentAddress();
    const entry = { match: sceneOf(app.store.getState())?.key };
    try {
      if (mayPush && address !== location.hash) history.pushState(entry, '', address);
      else if (address !== location.hash || history.state?.match !== entry.match)
        history.replaceState(entry, '', address);
    } catch {
      retry = setTimeout(writeAddress, RETRY_MS, mayPush);
    }
  }

  async function readAddress(key?: unknown): Promise<void> {
    const link = parseLink(location.hash);
    // Back and Forward across a followed link bring back the game that was on the board then.
    const goesBack = typeof key === 'string' && location.hash === currentAddress();
    opening = link;
    if (!link.ok) app.update(showNotice({ kind: 'badLink', problem: link.error }));
    const isCancelled = link.ok && !(await (goesBack ? reopen(app, key) : follow(app, link.value)));
    if (opening !== link) return;
    opening = null;
    // A cancelled link keeps its entry in the history, so that Back opens it after all.
    writeAddress(isCancelled);
  }

  window.addEventListener('popstate', () => void readAddress(history.state?.match));
  app.addEffect(() => writeAddress(true));
  // A reload resumes this tab's own game: the entry's key may by now be another tab's.
  await readAddress();
}
