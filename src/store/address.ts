import { makeLink, parseLink, type Link } from '../engine/records/link';
import { matchOf, type State } from './state';
import type { App } from './store';

export function linkOf({ screen, game, study }: State): Link {
  if (screen === 'home') return { kind: 'games' };
  return study?.kind === 'puzzle'
    ? { kind: 'puzzle', id: game, puzzle: study.puzzle.id }
    : { kind: 'resume', place: 'play', id: game };
}

/**
 * Keeps the address and the store in step. A link's game is taken in once: the address then drops
 * its parameters, so that a reload resumes instead of starting over.
 */
export async function followAddress({ store, actions }: App, window: Window): Promise<void> {
  const { history, location } = window;
  let following = 0;

  function writeAddress(mayPush: boolean): void {
    const state = store.getState();
    const address = makeLink(linkOf(state));
    const entry = { match: matchOf(state).id };
    if (mayPush && address !== location.hash) history.pushState(entry, '', address);
    else if (address !== location.hash || history.state?.match !== entry.match)
      history.replaceState(entry, '', address);
  }

  /** Back and Forward across a followed link bring back the game that was on the board then. */
  function resume(link: Link & { kind: 'resume' }, id: unknown): void {
    const state = store.getState();
    const sameAddress = makeLink(linkOf(state)) === makeLink(link);
    const reopened =
      sameAddress && typeof id === 'string' && id !== matchOf(state).id && actions.reopen(id);
    if (!reopened) actions.switchGame(link.id);
  }

  async function follow(link: Link, matchId: unknown): Promise<void> {
    if (link.kind === 'games') actions.goHome();
    else if (link.kind === 'last') actions.switchGame(store.getState().game);
    else if (link.kind === 'resume') resume(link, matchId);
    else if (link.kind === 'game') actions.openGame(link.game);
    else await actions.openPuzzle(link.id, link.puzzle);
  }

  async function readAddress(matchId?: unknown): Promise<void> {
    const link = parseLink(location.hash);
    following++;
    if (link.ok) await follow(link.value, matchId);
    else actions.showNotice({ kind: 'badLink', problem: link.error });
    following--;
    writeAddress(false);
  }

  window.addEventListener('popstate', () => void readAddress(history.state?.match));
  store.subscribe(() => following === 0 && writeAddress(true));
  // A reload resumes this tab's own game: the entry's id may by now be another tab's.
  await readAddress();
}
