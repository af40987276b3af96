// Browsers may delete what a site has stored.
import type { WebStorage } from './web-storage';

const ASKED = 'askedToPersist';

/** Asks the browser to keep it all, but only once, since Firefox puts the question to the user. */
export function askToPersist(storage: WebStorage): boolean {
  if (storage.get(ASKED)) return false;
  storage.set(ASKED, 'true');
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
