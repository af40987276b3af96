// Browsers may delete what a site has stored.
import type { Shelf } from './shelf';

const ASKED = 'askedToPersist';

/** Asks the browser to keep it all, but only once, since Firefox puts the question to the user. */
export function askToPersist(shelf: Shelf): boolean {
  if (shelf.get(ASKED)) return false;
  shelf.set(ASKED, 'true');
  // Only pages on https or localhost have it.
  void globalThis.navigator?.storage?.persist().catch(() => {});
  return true;
}

/** Safari wipes a site after seven days without a visit, unless it is on the Home Screen. */
export function mayBeWiped(): boolean {
  const agent = globalThis.navigator?.userAgent ?? '';
  const isSafari = /Safari\//.test(agent) && !/Chrom|Android/.test(agent);
  return isSafari && !matchMedia('(display-mode: standalone)').matches;
}
