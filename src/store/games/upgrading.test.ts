import { describe, expect, it } from 'vitest';
import { Dexie } from 'dexie';
import { IDBKeyRange } from 'fake-indexeddb';
import backup1 from '../../storage/fixtures/version-1-backup.json';
import version1 from '../../storage/fixtures/version-1-local-storage.json';
import version2 from '../../storage/fixtures/version-2-local-storage.json';
import version3 from '../../storage/fixtures/version-3-local-storage.json';
import { redo } from '../play/actions';
import { timeLeft } from '../play/clock';
import { MemoryStorage, openApp } from '../testing/harness';

function deviceWith(fixture, change = (text) => text) {
  const device = new MemoryStorage();
  device.items = new Map(Object.entries(fixture).map(([key, text]) => [key, change(text, key)]));
  return device;
}

/** The list Saved, as versions 1 and 2 wrote it. */
async function addSaves({ indexedDB }, saves) {
  const old = new Dexie('cat-and-mouse', { indexedDB, IDBKeyRange });
  old.version(0.1).stores({ games: '' });
  await old.table('games').bulkPut(Object.values(saves), Object.keys(saves));
  old.close();
}

const ANALYSIS = backup1.saved[0].text;

it('opens what version 1 stored', async () => {
  const app = openApp({ device: deviceWith(version1) });
  const off = { sound: false, showTargets: false, functionKeys: false, splitKeys: false };
  expect(app.state().settings).toEqual({ ...off, language: 'nl', lastGame: 'cat-and-mouse' });
  expect(app.match()).toMatchObject({
    players: [{ kind: 'engine', level: 'hard' }, { kind: 'person' }],
    options: { level: 'hard', flipped: true, timeComputer: { per: 'move', seconds: 20 } },
  });
  expect(timeLeft(app.match(), 'cats', 0)).toBe(8000);
  await app.sync();
  expect(Object.keys(app.state().achievements)).toEqual(['puzzle/reversi/abc']);
  app.update(redo);
  expect(await app.listed()).toEqual(['d6-c5 a1-b2 c5-d4']);
});

it.each([
  [2, version2],
  [3, version3],
])('opens what version %i stored', async (_, fixture) => {
  const app = openApp({ device: deviceWith(fixture) });
  expect([app.moves(), app.match().players[1], app.match().fixedPly]).toEqual([
    'd8-c7',
    { kind: 'friend', gameId: 'k3x9' },
    1,
  ]);
  await app.sync();
  expect(app.wins()).toEqual(['cat-and-mouse/mouse/easy']);
  expect((await app.rows()).map(({ name }) => name).sort()).toEqual(['Opening ideas', undefined]);
  await app.open('#/reversi/analyse');
  expect(app.state().place.snapshot(app.state(), 0)).toMatchObject({
    path: { length: 2 },
    game: { moves: { length: 3 } },
  });
});

it('shows an imported game that version 1 had on the board, and keeps its record', async () => {
  const imported = (text) => text.replace('"imported":false', '"imported":true');
  const app = openApp({ device: deviceWith(version1, imported) });
  expect([app.moves(), app.match().redoStack.length]).toEqual(['d6-c5', 2]);
  app.play('g1-h2');
  expect(await app.listed()).toEqual(['d6-c5 g1-h2', 'd6-c5 a1-b2 c5-d4']);
});

it.each([
  ['damagedSave', (text) => text.slice(0, 50)],
  ['newerVersion', (text) => text.replace('"version":1', '"version":9')],
])('keeps the text of a game that is refused as %s', async (code, spoil) => {
  const device = deviceWith(version1, (text, key) => (/autosave/.test(key) ? spoil(text) : text));
  const spoiled = device.getItem('cat-and-mouse.autosave.0mjl0a1b2-xyz');
  const app = openApp({ device });
  expect(app.state().notice).toMatchObject({ kind: 'badAutosave', problem: { code } });
  app.play('d8-c7');
  await app.sync();
  const [, { id }] = await app.rows();
  expect((await app.repository.read(id))[0].text).toBe(spoiled);
});

describe('an upgrade', () => {
  const saves = Object.fromEntries(
    Array.from({ length: 450 }, (_, at) => [`save${at}`, ANALYSIS.replace('ideas', `${at}`)]),
  );

  it.each([1, 2, 3, 4])('that is cut off at its write number %i loses nothing', async (cutAt) => {
    const device = deviceWith(version2);
    await addSaves(device, saves);
    const first = openApp({ device });
    const { listings } = first.repository.database;
    const { bulkPut } = listings;
    let writes = 0;
    listings.bulkPut = (rows) =>
      ++writes < cutAt ? bulkPut.call(listings, rows) : Dexie.Promise.reject(new Error('Cut.'));
    await first.sync();
    expect(first.state().storageFails).toBe(true);

    const second = openApp({ device });
    await second.sync();
    const names = (await second.rows()).map(({ name }) => name);
    expect([names.length, new Set(names).size, second.wins().length]).toEqual([452, 452, 1]);
  });

  it('takes in what an old tab writes afterwards, and doubles nothing', async () => {
    const device = deviceWith(version2);
    await addSaves(device, { first: ANALYSIS });
    const app = openApp({ device });
    await app.sync();
    const key = 'cat-and-mouse.autosave.0mjl0a1b2-xyz';
    device.setItem(key, version2[key].replace('"d8-c7"', '"d8-c7 a1-b2"'));
    device.setItem('cat-and-mouse.settings', '{"version":1,"wins":["reversi/black/1"]}');
    await addSaves(device, { second: ANALYSIS.replace('f5d6c3', 'f5d6c5') });
    await app.sync();
    expect((await app.listed()).sort()).toEqual(['d8-c7 a1-b2', 'f5d6c3', 'f5d6c3', 'f5d6c5']);
    expect(app.wins().sort()).toEqual(['cat-and-mouse/mouse/easy', 'reversi/black/1']);
  });
});
