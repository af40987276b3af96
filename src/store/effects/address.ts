import { makeLink, parseLink } from '../../engine/records/link';
import { showNotice } from '../actions';
import { sceneOf } from '../board/input';
import { follow, reopen } from '../navigation';
import type { App } from '../app';

/** Safari refuses history calls after 100 in ten seconds. */
const RETRY_MS = 2000;

/**
 * Keeps the address and the store in step. A link's game is taken in once: the address then drops
 * its parameters, so that a reload resumes instead of starting over.
 */
export async function followAddress(app: App, window: Window): Promise<void> {
  const { history, location } = window;
  let following = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function currentAddress(): string {
    const state = app.store.getState();
    return makeLink(state.place.address(state));
  }

  function writeAddress(mayPush: boolean): void {
    if (following > 0) return;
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
    following++;
    if (!link.ok) app.update(showNotice({ kind: 'badLink', problem: link.error }));
    else await (goesBack ? reopen(app, key) : follow(app, link.value));
    following--;
    writeAddress(false);
  }

  window.addEventListener('popstate', () => void readAddress(history.state?.match));
  app.addEffect(() => writeAddress(true));
  // A reload resumes this tab's own game: the entry's key may by now be another tab's.
  await readAddress();
}
