import { createStore, del, getMany, keys, set, type UseStore } from 'idb-keyval';

/** Saved games as text, by id. Every call rejects if storage is blocked or full. */
export interface GameList {
  /** Newest first. */
  ids(): Promise<string[]>;
  read(ids: readonly string[]): Promise<string[]>;
  put(id: string, text: string): Promise<void>;
  remove(id: string): Promise<void>;
}

/** The list that Save adds to. Ids sort by age, so a page of it is read without the rest. */
export function createLibrary(): GameList {
  let opened: UseStore | undefined;
  const store = (): UseStore => (opened ??= createStore('cat-and-mouse', 'games'));
  return {
    ids: async () => (await keys<string>(store())).reverse(),
    async read(ids) {
      const values = await getMany<unknown>([...ids], store());
      return values.map((value) =>
        typeof value === 'string' ? value : (JSON.stringify(value) ?? ''),
      );
    },
    put: async (id, text) => set(id, text, store()),
    remove: async (id) => del(id, store()),
  };
}
