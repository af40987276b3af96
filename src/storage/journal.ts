// Changes go here first, because web storage is synchronous and IndexedDB is not: a move has to be
// stored before the tab can close. Any tab drains the journal into the database.
import type { Changes } from './item';
import type { WebStorage } from './web-storage';

export const JOURNAL = 'journal.';

export interface Journal {
  /**
   * Adds an entry, and returns false if it could only be kept in memory. It takes the place of this
   * tab's previous entry with the same `topic`, which it must therefore descend from.
   */
  add(changes: Changes, topic?: string): boolean;
}

/** An entry never changes, so a tab that removes one after draining it cannot lose a later change. */
export function createJournal(storage: WebStorage, newId: () => string): Journal {
  const replaceable = new Map<string, string[]>();
  return {
    add(changes, topic = newId()) {
      const key = JOURNAL + newId();
      const isStored = storage.set(key, JSON.stringify(changes));
      const earlier = replaceable.get(topic) ?? [];
      // An entry that storage has taken is not given up for one that it has refused.
      const kept = isStored ? [] : earlier.filter((one) => !storage.unstored().includes(one));
      for (const one of earlier) if (!kept.includes(one)) storage.remove(one);
      replaceable.set(topic, [...kept, key]);
      return isStored;
    },
  };
}
