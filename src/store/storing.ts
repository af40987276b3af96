// How an action stores an item or an achievement. The effect in `effects/persist.ts` does the writing.
import { makeSavedGame } from '../engine/game-records';
import type { Snapshot } from '../engine/records/saved-text';
import { stampAt } from '../storage/date-name';
import { itemOf, type Changes, type ItemKind, type Revision } from '../storage/item';
import type { Action, Context } from './state';

/** The text of a `.CR` file, named by its date. */
export function savedText(snapshot: Snapshot, date: number): string {
  return makeSavedGame({ ...snapshot, ...stampAt(date) });
}

/** Stores a new version of an item. One that is `typed` may wait a moment for the next key. */
export function emitVersion(
  { emit }: Context,
  kind: ItemKind,
  revision: Revision,
  text: () => string,
  typed = false,
): void {
  const changes = (): Changes => ({ items: [itemOf(kind, revision, text())] });
  emit({ kind: 'changed', changes, topic: revision.writer, typed });
}

/** Stores changes that no place has made, such as a new name, and has the lists read again. */
export function storeChanges(changes: Changes): Action {
  return (state, { emit }) => {
    emit({ kind: 'changed', changes: () => changes });
    return { ...state, itemChanges: state.itemChanges + 1 };
  };
}

/** Records progress, by key. A new value is dated after the old one, whatever the clock says. */
export function achieve(values: Readonly<Record<string, number>>): Action {
  return (state, context) => {
    const known = state.achievements;
    const news = Object.entries(values)
      .filter(([key, value]) => known[key]?.value !== value)
      .map(([key, value]) => ({
        key,
        value,
        at: Math.max(context.date, (known[key]?.at ?? 0) + 1),
      }));
    if (news.length === 0) return state;
    const achievements = { ...known, ...Object.fromEntries(news.map((one) => [one.key, one])) };
    return storeChanges({ achievements: news })({ ...state, achievements }, context);
  };
}

export const flushTyping: Action = (state, { emit }) => {
  emit({ kind: 'flush' });
  return state;
};

/** Tells the user that storage fails: once, and again only after it has worked in between. */
export function noteStorage(fails: boolean): Action {
  return (state) => {
    if (fails === state.storageFails) return state;
    const other = state.notice?.kind === 'saveFailed' ? null : state.notice;
    return { ...state, storageFails: fails, notice: fails ? { kind: 'saveFailed' } : other };
  };
}
