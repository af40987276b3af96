import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../engine/games';
import { parseSavedGame } from '../../engine/records/saved-game';
import { RECENT_LIMIT } from '../../storage/autosave';
import { download, fileName } from '../../storage/download';
import backupVersion1 from '../../storage/fixtures/version-1-backup.json';
import { changeSettings } from '../actions';
import { save } from './saving';
import { importAll } from './importing';
import { openSaved } from '../navigation';
import { newGame } from '../play/actions';
import {
  deleteEntry,
  downloadBackup,
  isOnBoard,
  putBack,
  recentGames,
  savedEntries,
} from './saved-games';
import { MemoryStorage, openApp } from '../testing/harness';
import { realEngine } from '../testing/real-engine';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));

// The real engine needs a clock that runs.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

class SmallStorage extends MemoryStorage {
  quota = Infinity;
  used(but) {
    return [...this.items].reduce((sum, [key, text]) => sum + (key === but ? 0 : text.length), 0);
  }
  setItem(key, text) {
    if (this.used(key) + text.length > this.quota) throw new DOMException('', 'QuotaExceededError');
    super.setItem(key, text);
  }
}

const tidied = () => vi.dynamicImportSettled();
const movesOf = (entries) => entries.map(({ text }) => JSON.parse(text).moves);
const recent = (app, list = 'recent') => movesOf(recentGames(app, list));
const listener = { signal: new AbortController().signal, onProgress() {} };

function reversi(options) {
  const app = openApp({ engine: realEngine, ...options });
  app.open('#/reversi');
  return app;
}

async function playNew(app, ...moves) {
  app.update(newGame());
  app.play(...moves);
  await tidied();
}

/** Old games of one move, as version 1 left them: in no stated order. */
function fill(device, count, savedAt = '2020-01-01T00:00:00.000Z') {
  const source = reversi();
  source.play('c4');
  const game = JSON.parse(recentGames(source, 'recent')[0].text);
  for (let number = 0; number < count; number++) {
    const text = JSON.stringify({ ...game, name: `Old ${number}`, savedAt });
    device.setItem(`cat-and-mouse.autosave.old${number}`, text);
  }
}

describe('a full list of recent games', () => {
  it('keeps a deleted save, however old it is, through the next games', async () => {
    const app = reversi();
    app.play('f5', 'd6');
    await save(app);
    const [entry] = await savedEntries(app);
    const later = reversi({ savedList: app.savedList });
    fill(later.device, RECENT_LIMIT, '2999-01-01T00:00:00.000Z');
    expect(await deleteEntry(later, 'saved', entry)).toBe(true);
    await playNew(later, 'e6');
    await playNew(later, 'd3');
    expect(recent(later).slice(0, 4)).toEqual(['d3', 'e6', 'f5d6', 'c4']);
    expect(recent(later)).toHaveLength(RECENT_LIMIT);

    await putBack(later, 'saved', entry);
    expect([await savedEntries(later), recent(later).includes('f5d6')]).toEqual([[entry], false]);
  });

  it('never drops an unfinished game by link, or what it cannot read', async () => {
    const app = reversi();
    await app.open('#/reversi?friend=abc&moves=f5');
    app.open('#/reversi?moves=e6');
    app.device.setItem('cat-and-mouse.autosave.damaged', '{"version":2,"moves":');
    app.device.removeItem('cat-and-mouse.order');
    fill(app.device, RECENT_LIMIT + 5, '2999-01-01T00:00:00.000Z');
    await playNew(app, 'd3');
    expect(recent(app, 'byLink')).toEqual(['f5']);
    expect(recentGames(app, 'recent')).toHaveLength(RECENT_LIMIT + 2);
    expect(app.device.getItem('cat-and-mouse.autosave.damaged')).not.toBeNull();
  });
});

it('lists no empty game, and does not claim that a deleted empty save is listed', async () => {
  const app = reversi();
  app.update(newGame());
  await save(app);
  expect(await deleteEntry(app, 'saved', (await savedEntries(app))[0])).toBe(false);
  expect(recent(app)).toEqual([]);
});

it('knows which recent game the next start resumes', async () => {
  const app = reversi();
  app.play('f5');
  await playNew(app, 'e6');
  expect(recentGames(app, 'recent').map((entry) => isOnBoard(app, entry))).toEqual([true, false]);
});

describe('full storage', () => {
  it('gives up the oldest games, so that a new tab resumes the last move', async () => {
    const device = new SmallStorage();
    fill(device, 10);
    const app = reversi({ device });
    app.play('f5');
    device.quota = device.used();
    app.play('d6', 'c3', 'd3', 'c4', 'f4', 'f6');
    await tidied();
    expect([openApp({ device }).moves(), app.state().notice]).toEqual([app.moves(), null]);
    expect(recent(app)).toHaveLength(10);
  });

  it('gives up nothing where that would not help, and says so', async () => {
    const device = new SmallStorage();
    fill(device, 1);
    const app = reversi({ device });
    device.quota = device.used();
    app.play('f5', 'd6');
    await tidied();
    expect(app.state().notice).toEqual({ kind: 'saveFailed' });
    expect(recent(openApp({ device }))).toEqual(['c4']);
  });

  it.each([
    ['PGN', (app, tag) => importAll(app, [`[Event "${tag}"]\n1. F5 D6`], listener)],
    ['a .CR file', (app, _, text) => importAll(app, [new File([text], 'a.CR')], listener)],
    ['a stored save', (app, _, text) => openSaved(app, parseSavedGame(GAMES, text).value)],
  ])('does not come of a huge tag in %s', async (_, open) => {
    const [device, tab] = [new SmallStorage(), new SmallStorage()];
    device.quota = tab.quota = 100_000;
    const app = reversi({ device, tab });
    app.play('f5', 'd6');
    const tag = 'x'.repeat(200_000);
    const game = JSON.parse(recentGames(app, 'recent')[0].text);
    await open(app, tag, JSON.stringify({ ...game, tags: { Event: tag } }));
    app.play('c3');
    await tidied();
    const [{ text }] = recentGames(openApp({ device }), 'recent');
    expect(JSON.parse(text)).toMatchObject({
      moves: 'f5d6c3',
      tags: { Event: `${'x'.repeat(499)}…` },
    });
    expect(app.state().notice).toBeNull();
  });
});

describe('a backup', () => {
  async function backupOf(app) {
    await downloadBackup(app);
    const [name, text] = download.mock.lastCall;
    return new File([text], name);
  }

  it('joins games and progress with what is there, and adds nothing a second time', async () => {
    const [old, app] = [reversi(), reversi()];
    old.play('f5');
    await save(old);
    await old.open('#/reversi?friend=abc&moves=e6');
    old.update(changeSettings({ solvedPuzzles: ['reversi/a'], sound: false, language: 'nl' }));
    app.play('d3');
    app.update(changeSettings({ solvedPuzzles: ['reversi/b'], language: 'vi' }));
    const file = await backupOf(old);

    expect(await importAll(app, [file], listener)).toEqual({ restored: { added: 3, moved: 0 } });
    expect(await importAll(app, [file], listener)).toEqual({ restored: { added: 0, moved: 0 } });
    expect(movesOf(await savedEntries(app))).toEqual(['f5']);
    expect([recent(app).sort(), recent(app, 'byLink'), app.moves()]).toEqual([
      ['d3', 'e6', 'f5'],
      ['e6'],
      'd3',
    ]);
    for (const { state } of [app, openApp({ device: app.device })])
      expect(state().settings).toMatchObject({
        solvedPuzzles: ['reversi/b', 'reversi/a'],
        sound: false,
        language: 'vi',
      });
  });

  it('of version 1 opens whole', async () => {
    const app = reversi();
    await importAll(app, [JSON.stringify(backupVersion1)], listener);
    expect([movesOf(await savedEntries(app)), recent(app, 'byLink')]).toEqual([
      ['f5d6c3'],
      ['d8-c7'],
    ]);
    expect(app.state().settings.wins).toEqual(['cat-and-mouse/mouse/easy']);
  });

  it('does not set back a game that has gone on, and keeps both where they have parted', async () => {
    const app = reversi();
    app.play('f5');
    const early = await backupOf(app);
    const other = reversi();
    await importAll(other, [early], listener);
    const [entry] = recentGames(other, 'recent');
    await openSaved(other, parseSavedGame(GAMES, entry.text).value, entry);
    other.play('f6');
    app.play('d6');
    await importAll(app, [early], listener);
    expect(recent(app)).toEqual(['f5d6']);
    await importAll(app, [await backupOf(other)], listener);
    expect(recent(app)).toEqual(['f5d6', 'f5f6']);

    // A game that has parted is still known, whichever side takes it further.
    other.play('e6');
    const later = await backupOf(other);
    await importAll(app, [later], listener);
    expect(recent(app)).toEqual(['f5d6', 'f5f6e6']);
    const [, parted] = recentGames(app, 'recent');
    await openSaved(app, parseSavedGame(GAMES, parted.text).value, parted);
    app.play('f4');
    await importAll(app, [later], listener);
    await importAll(other, [await backupOf(app)], listener);
    expect(recent(app)).toEqual(['f5f6e6f4', 'f5d6']);
    expect(recent(other).sort()).toEqual(['f5d6', 'f5f6e6', 'f5f6e6f4']);
  });

  it('stores all its saves in one write', async () => {
    const [old, app] = [reversi(), reversi()];
    for (const move of ['f5', 'd6', 'c3']) {
      old.play(move);
      await save(old);
    }
    const put = vi.spyOn(app.savedList, 'put');
    await importAll(app, [await backupOf(old)], listener);
    expect(put.mock.calls.map(([entries]) => entries.length)).toEqual([3]);
  });

  it('takes a deleted save back out of Recent', async () => {
    const app = reversi();
    app.play('f5');
    await save(app);
    const file = await backupOf(app);
    await deleteEntry(app, 'saved', (await savedEntries(app))[0]);
    await importAll(app, [file], listener);
    expect([movesOf(await savedEntries(app)), recent(app)]).toEqual([['f5'], ['f5']]);
  });

  it('is read as an editor saves it, in UTF-16', async () => {
    const bytes = Buffer.from(`\ufeff${JSON.stringify(backupVersion1)}`, 'utf16le');
    const { restored } = await importAll(reversi(), [new File([bytes], 'backup')], listener);
    expect(restored).toEqual({ added: 2, moved: 0 });
  });

  it('puts the games that Recent has no room for among the saved ones', async () => {
    const [old, app] = [reversi(), reversi()];
    old.play('f5');
    fill(app.device, RECENT_LIMIT);
    const { restored } = await importAll(app, [await backupOf(old)], listener);
    expect([restored, movesOf(await savedEntries(app))]).toEqual([{ added: 1, moved: 1 }, ['f5']]);
  });

  it.each([
    ['damagedSave', (text) => text.slice(0, -20)],
    ['damagedSave', (text) => text.replace('"id"', '"no"')],
    ['newerVersion', (text) => text.replace('"version": 1', '"version": 2')],
  ])('is refused as %s, and changes nothing', async (code, spoil) => {
    const [old, app] = [reversi(), reversi()];
    old.play('f5');
    const text = spoil(await (await backupOf(old)).text());
    expect(await importAll(app, [text], listener)).toMatchObject({ badBackup: { code } });
    expect(recent(app)).toEqual([]);
  });
});

it('asks for lasting storage at the first save only, and warns only in Safari', async () => {
  const persist = vi.fn(async () => true);
  const warnings = [];
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  for (const userAgent of ['Version/17.4 Safari/605.1.15', 'Chrome/130.0 Safari/537.36']) {
    vi.stubGlobal('navigator', { userAgent, storage: { persist } });
    const app = reversi();
    for (const move of ['f5', 'd6']) {
      app.play(move);
      await save(app);
      warnings.push(app.state().notice.warns);
    }
  }
  expect([persist.mock.calls.length, warnings]).toEqual([2, [true, false, false, false]]);
});

it.each([
  ['2026-12-25 14:03:59', '2026-12-25_14-03-59.CR'],
  ['Club night, Hội An', 'Club night, Hội An.CR'],
  ['../a/b: "c"?', '-a-b- -c--.CR'],
  ['...', 'game.CR'],
])('downloads the save %s as %s', (name, file) => expect(fileName(name, 'CR')).toBe(file));
