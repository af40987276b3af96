// An item is anything that a player makes or receives. Items only ever change by being merged, so
// tabs, backups and upgrades may deliver the same change twice, or in any order.

/** `game` holds `.CR` text, for a match or an analysis, and `rules` holds a workshop's cards or script. */
export type ItemKind = 'game' | 'review' | 'rules';

/**
 * A version vector: how many edits each writer has made on the way to a version. A writer is one
 * tab for as long as it has the item open, so the edits of one writer never branch.
 */
export type Edits = Readonly<Record<string, number>>;

/** Names one version of one item. */
export interface ItemRef {
  readonly id: string;
  readonly edits: Edits;
}

export interface Version {
  readonly edits: Edits;
  readonly text: string;
  /** Milliseconds since 1970, or 0 where that is not known. */
  readonly changedAt: number;
  /** A save never changes: moving on from it starts a new item. */
  readonly saved?: boolean;
}

/** A renaming, a deletion or a return from the bin. It also holds for later versions. */
export interface Label {
  readonly edits: Edits;
  readonly at: number;
  readonly name?: string;
  readonly deleted?: boolean;
}

export interface Item {
  readonly id: string;
  readonly kind: ItemKind;
  /** More than one only where the item went on separately in two tabs or on two devices. */
  readonly versions: readonly Version[];
  readonly labels: readonly Label[];
}

/** How long a deleted item waits in the bin. */
export const BIN_DAYS = 30;
export const BIN_MS = BIN_DAYS * 86_400_000;

/** One fact about a player's progress, such as a win or a solved puzzle. The latest value stands. */
export interface Achievement {
  readonly key: string;
  readonly value: number;
  readonly at: number;
}

/** What the journal, a backup and an upgrade all hand to the database. */
export interface Changes {
  readonly items?: readonly Item[];
  readonly achievements?: readonly Achievement[];
}

/** The version of an item that a place shows. Without edits, it has not been stored. */
export interface Revision extends ItemRef, Omit<Version, 'text'> {
  /** Set by the first edit. It is never stored, so a reloaded or duplicated tab gets its own. */
  readonly writer?: string;
}

export function newRevision(id: string): Revision {
  return { id, edits: {}, changedAt: 0 };
}

/** Only what a place needs to show a row and to edit it further. */
export function revisionOf({ id, edits, changedAt, saved }: Revision): Revision {
  return { id, edits, changedAt, saved };
}

export function isStored({ edits }: ItemRef): boolean {
  return Object.keys(edits).length > 0;
}

/** A new item, in which the player goes on from one that must stay as it is. */
export function revisionAfter({ id }: ItemRef, newId: () => string): Revision {
  return newRevision(`${idFromText(id)}~${newId()}`);
}

/** Whether an item is the one with this id, or went on from it. */
export function stemsFrom(item: ItemRef, id: string): boolean {
  return item.id === id || item.id.startsWith(`${idFromText(id)}~`);
}

/** The revision after one more edit. A save never changes, so editing one starts another item. */
export function edited(revision: Revision, newId: () => string, date: number): Revision {
  const base = revision.saved ? revisionAfter(revision, newId) : revision;
  const { id, edits, changedAt, writer = newId() } = base;
  const count = (edits[writer] ?? 0) + 1;
  return { id, writer, edits: { ...edits, [writer]: count }, changedAt: Math.max(date, changedAt) };
}

export function itemOf(kind: ItemKind, revision: Revision, text: string): Item {
  const { id, edits, changedAt, saved } = revision;
  return { id, kind, versions: [{ edits, text, changedAt, ...(saved && { saved }) }], labels: [] };
}

/** An id that is the same for the same text, so that what arrives twice is one item. */
export function idFromText(text: string): string {
  let [low, high] = [text.length, 1];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x2c1b3c6d) ^ (low >>> 13);
    high = Math.imul(high ^ low, 0x297a2d39) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}_${(high >>> 0).toString(36)}`;
}

export const FRIEND_ITEM = 'friend.';

/** A game with a friend has the same id in every tab, whichever link or message brought it. */
export function friendItemId(game: string, gameId: string): string {
  return `${FRIEND_ITEM}${game}.${gameId}`;
}

export function isFriendItem({ id }: Pick<ItemRef, 'id'>): boolean {
  return id.startsWith(FRIEND_ITEM);
}
