import type * as KeyValue from 'idb-keyval';
import type { Entry } from './autosave';

/** Saved games as text, by id. Every call rejects if storage is blocked or full. */
export interface SavedList {
  /** Newest first. */
  ids(): Promise<string[]>;
  /** Unchecked: `parseSavedGame` validates each. */
  read(ids: readonly string[]): Promise<string[]>;
  /** In one transaction: all of them or none, and quick for thousands. */
  put(entries: readonly Entry[]): Promise<void>;
  remove(id: string): Promise<void>;
}

/** The list that Save adds to. Ids sort by age. */
export function createSavedList(): SavedList {
  let opened: KeyValue.UseStore | undefined;

  async function use<T>(
    act: (keyValue: typeof KeyValue, store: KeyValue.UseStore) => Promise<T>,
  ): Promise<T> {
    const keyValue = await import('idb-keyval');
    const reopen = (): KeyValue.UseStore =>
      (opened = keyValue.createStore('cat-and-mouse', 'games'));
    // Safari closes a connection in the background without a word, so a failure gets a new one.
    return act(keyValue, opened ?? reopen()).catch(() => act(keyValue, reopen()));
  }

  return {
    ids: async () => (await use(({ keys }, store) => keys<string>(store))).reverse(),
    async read(ids) {
      const values = await use(({ getMany }, store) => getMany<unknown>([...ids], store));
      return values.map((value) =>
        typeof value === 'string' ? value : (JSON.stringify(value) ?? ''),
      );
    },
    put(entries) {
      const pairs = entries.map(({ id, text }): [string, string] => [id, text]);
      return use(({ setMany }, store) => setMany(pairs, store));
    },
    remove: (id) => use(({ del }, store) => del(id, store)),
  };
}
