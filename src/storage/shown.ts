// Remembers which item each place shows, for a reload and for a new tab. A slot names a place and
// a game, such as `analysis.reversi`.
import type { Revision } from './item';
import type { WebStorage } from './web-storage';

export const SHOWN = 'shown.';
/** How a place shows its item, such as the move in view. Only the tab itself remembers that. */
export const VIEW = 'view.';

export interface Stores {
  /** Local storage, which all tabs share. */
  readonly device: WebStorage;
  /** Session storage. */
  readonly tab: WebStorage;
}

export interface Shown {
  readonly revision: Revision;
  /** The item's text, where the database lacks it or the first screen cannot wait for that. */
  readonly text?: string;
}

/** A change `inBackground`, such as a clock's tick, does not take the slot from another tab. */
export function writeShown(
  { device, tab }: Stores,
  slot: string,
  { revision, text }: Shown,
  inBackground = false,
): void {
  const record = JSON.stringify({ revision: { ...revision, writer: undefined }, text });
  const key = SHOWN + slot;
  if (!inBackground || device.get(key) === tab.get(key)) device.set(key, record);
  tab.set(key, record);
}
