const PREFIX = 'cat-and-mouse.';

/** Web storage that never throws. What it cannot store stays in memory until the page closes. */
export interface WebStorage {
  get(key: string): string | null;
  /** False if the text could only be kept in memory. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
  /** The keys whose text is only in memory. */
  unstored(): string[];
}

/** Takes a function because merely naming blocked storage throws. */
export function createWebStorage(open: () => Storage): WebStorage {
  const unstored = new Map<string, string>();

  function unlessBlocked<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(open());
    } catch {
      return null;
    }
  }

  return {
    get: (key) => unstored.get(key) ?? unlessBlocked((storage) => storage.getItem(PREFIX + key)),
    set(key, text) {
      const stored = unlessBlocked((storage) => storage.setItem(PREFIX + key, text)) !== null;
      if (stored) unstored.delete(key);
      else unstored.set(key, text);
      return stored;
    },
    remove(key) {
      unstored.delete(key);
      unlessBlocked((storage) => storage.removeItem(PREFIX + key));
    },
    unstored: () => [...unstored.keys()],
    keys() {
      const names = unlessBlocked((storage) =>
        Array.from({ length: storage.length }, (_, index) => storage.key(index)),
      );
      const own = (names ?? []).flatMap((name) =>
        name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : [],
      );
      return [...new Set([...own, ...unstored.keys()])];
    },
  };
}
