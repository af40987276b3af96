import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { vi } from 'vitest';
import { makeMove, parseMove } from '../../engine/core/notation';
import { seededRandom } from '../../engine/core/random';
import { parseLink } from '../../engine/game-records';
import { createJournal } from '../../storage/journal';
import { createRepository } from '../../storage/repository';
import { repositoryOf } from '../games/stored-items';
import { sync } from '../games/catch-up';
import { createWebStorage } from '../../storage/web-storage';
import { press, sceneOf } from '../board/input';
import { follow } from '../navigation';
import { matchOf } from '../play/state';
import { restoreState } from '../games/restore';
import { createIdSource, newSecret } from '../services';
import { createApp } from '../store';

export class MemoryStorage {
  items = new Map();
  /** The database that goes with this storage, where it stands for a device's. */
  indexedDB = new IDBFactory();
  full = false;
  get length() {
    return this.items.size;
  }
  key(index) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, value) {
    if (this.full) throw new DOMException('Full', 'QuotaExceededError');
    this.items.set(key, value);
  }
  removeItem(key) {
    this.items.delete(key);
  }
}

/** Answers only when told to, and also after being cancelled, as a slow worker might. */
export function manualEngine() {
  const asked = [];
  const ask = (request, listener) =>
    new Promise((resolve, reject) => asked.push({ request, listener, resolve, reject }));
  return { asked, ask };
}

/** Lets everything run that waits for no time. */
export async function settled() {
  if (vi.isFakeTimers()) vi.advanceTimersByTime(0);
  else await new Promise((resolve) => setTimeout(resolve));
  for (let turn = 0; turn < 8; turn++) await Promise.resolve();
}

let opened = 0;

/** One tab. Pass the same `device` for a second tab, and the same `tab` too for a reload. */
export function openApp({
  device = new MemoryStorage(),
  tab = new MemoryStorage(),
  engine = manualEngine(),
  seed = ++opened,
  join = () => ({ send() {}, close() {} }),
} = {}) {
  const [now, date] = [() => performance.now(), () => Date.now()];
  const random = seededRandom(seed);
  const newId = createIdSource(date, random);
  const storage = createWebStorage(() => device);
  const repository = createRepository(storage, { indexedDB: device.indexedDB, IDBKeyRange });
  // The reader opens the database by itself, as it does in its worker.
  const reader = {
    ask(request, listener) {
      Object.assign(Dexie.dependencies, { indexedDB: device.indexedDB, IDBKeyRange });
      return engine.ask(request, listener);
    },
  };
  // A tab hears of other tabs' changes only when a test calls `sync`.
  repository.subscribe = () => () => {};
  const app = createApp(
    {
      engine,
      reader,
      device: storage,
      tab: createWebStorage(() => tab),
      journal: createJournal(storage, newId),
      repository: async () => repository,
      relay: async () => join,
      pageForFriends: async () => 'https://example.org/',
      newSecret,
      random,
      now,
      date,
      newId,
    },
    restoreState,
  );
  const state = () => app.store.getState();
  const rows = async (kind = 'game') =>
    (await (await repositoryOf(app)).list({ kind })).filter((row) => !row.deletedAt);
  const scene = () => sceneOf(state());
  const move = (text) => parseMove(scene().position.size, text);

  return {
    ...app,
    device,
    tab,
    engine,
    repository,
    /** Drains the journal and takes in other tabs' changes, as the page does by a timer. */
    sync: (maintain = true) => sync(app, maintain),
    /** The rows of My games, without the bin. */
    rows,
    /** The moves of each of those rows. */
    listed: async () => (await rows()).map(({ summary }) => summary.moves),
    wins: () => Object.keys(state().achievements).flatMap((key) => key.split('win/').slice(1)),
    state,
    scene,
    move,
    match: () => matchOf(state()),
    /** Of the match in Play. */
    moves: () =>
      matchOf(state())
        .undoStack.map((step) => makeMove(step.before.size, step.move))
        .join(' '),
    /** Presses squares, in whichever place is open. */
    play(...texts) {
      for (const { from, to } of texts.map(move)) {
        if (from !== null && from !== state().selected) app.update(press(from));
        app.update(press(to));
      }
    },
    /** An address in Play opens at once; await any other. */
    open: (address) => follow(app, parseLink(address).value),
    async answer(text, question = engine.asked.at(-1)) {
      question.resolve({ choice: { move: move(text) }, degraded: false });
      await settled();
    },
  };
}
