import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CLASSIC_RULES } from '../../engine/cat-and-mouse/workshop/presets';
import { download, fileName } from '../../storage/download';
import backup1 from '../../storage/fixtures/version-1-backup.json';
import backup2 from '../../storage/fixtures/version-2-backup.json';
import { changeSettings } from '../actions';
import { comment } from '../analyse/actions';
import { achieve } from '../storing';
import { openItem } from '../navigation';
import { markSent, newGame, nextHint, redo, undo } from '../play/actions';
import { linkToSend } from '../play/state';
import { MemoryStorage, openApp } from '../testing/harness';
import { realFiles } from '../testing/real-engine';
import { openPreset, switchCard, undoChange } from '../workshop/design';
import { downloadBackup } from './backup-requests';
import { importAll } from './importing';
import { listRows, passes } from './my-games';
import { label } from './stored-items';
import { save } from './saving';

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

const DAY_MS = 86_400_000;
const NOTHING = { games: 0, ruleSets: 0, updated: 0, unreadable: 0 };
const listener = { signal: new AbortController().signal, onProgress() {} };
const restore = async (app, file) => (await importAll(app, [file], listener)).restored;
const sorted = async (app) => (await app.listed()).sort();
const under = async (app, filter) =>
  (await listRows(app)).filter((row) => passes(row, filter)).map(({ summary }) => summary.moves);

function reversi(...moves) {
  const app = openApp({ engine: realFiles });
  app.open('#/reversi');
  app.play(...moves);
  return app;
}

async function backupOf(app) {
  await downloadBackup(app, listener);
  const [name, content] = download.mock.lastCall;
  return new File([content], name);
}

describe('a save', () => {
  it('is one row however often it is made and opened, and moving on starts another', async () => {
    const app = reversi('f5', 'd6');
    for (let round = 0; round < 3; round++) {
      await save(app);
      app.update(newGame());
      await openItem(app, (await app.rows())[0]);
    }
    app.update(undo);
    expect(await app.listed()).toEqual(['f5d6']);
    app.play('f6', 'e6');
    expect([await sorted(app), await under(app, 'saved')]).toEqual([['f5d6', 'f5f6e6'], ['f5d6']]);
  });

  it('leads to games that have nothing to do with each other', async () => {
    const app = reversi('f5');
    await save(app);
    const [saved] = await app.rows();
    for (const moves of [['d6', 'c3', 'd3'], ['d6'], ['d6', 'c3']]) {
      await openItem(app, saved);
      app.play(...moves);
    }
    expect(await sorted(app)).toEqual(['f5', 'f5d6', 'f5d6c3', 'f5d6c3d3']);
  });

  it('asks for lasting storage the first time only, and warns only in Safari', async () => {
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
  ])('named %s is downloaded as %s', (name, file) => expect(fileName(name, 'CR')).toBe(file));
});

it('keeps a deleted game in the bin for 30 days, and takes it off every board', async () => {
  const app = reversi('f5');
  const other = openApp({ device: app.device });
  label(app, (await app.rows())[0], { deleted: true });
  vi.setSystemTime(Date.now() + 30 * DAY_MS - 1000);
  await other.sync();
  expect([other.moves(), await app.listed(), await under(app, 'bin')]).toEqual(['', [], ['f5']]);
  vi.setSystemTime(Date.now() + 2000);
  await other.sync();
  expect(await listRows(app)).toEqual([]);
});

it('keeps a finished game as it ended, through Undo, Save and another move', async () => {
  const whole = 'd3c3b3d2e1d6d7e3f4';
  const app = reversi(...whole.match(/../g));
  for (const action of [undo, redo, undo]) app.update(action);
  expect(await app.listed()).toEqual([whole]);
  app.play('f3');
  expect(await sorted(app)).toEqual([whole.replace('f4', 'f3'), whole]);
  await openItem(
    app,
    (await app.rows()).find(({ summary }) => summary.result),
  );
  app.update(undo);
  await save(app);
  expect(await app.listed()).toContain(whole);
});

it('leaves in the bin what is deleted out of view, or starts like a later game', async () => {
  const app = reversi();
  app.open('#/reversi?moves=f5');
  app.play('d6');
  await app.open('#/reversi/analyse');
  app.update(comment('Usual'));
  app.open('#/cat-and-mouse');
  vi.advanceTimersByTime(1000);
  for (const row of await app.rows()) label(app, row, { deleted: true });
  await app.sync();
  vi.advanceTimersByTime(1000);
  app.open('#/reversi');
  expect(app.moves()).toBe('');
  app.open('#/reversi?moves=f5');
  await app.open('#/reversi/analyse');
  expect([await app.listed(), await under(app, 'bin')]).toEqual([['f5'], ['f5d6', 'f5d6']]);
});

it('follows another tab on a board that is out of view, and leaves the one in view alone', async () => {
  const app = reversi('f5');
  const other = openApp({ device: app.device });
  app.open('#/cat-and-mouse');
  app.update(nextHint);
  other.play('d6');
  await app.sync();
  expect(app.state().play.matches.reversi.undoStack).toHaveLength(2);
  label(other, (await other.rows())[0], { deleted: true });
  await app.sync();
  const { game, play } = app.state();
  expect([game, play.hint, play.matches.reversi.undoStack]).toEqual(['cat-and-mouse', 'idea', []]);
});

it('undoes the opening of a draft without changing that draft', async () => {
  const app = reversi();
  await app.open('#/cat-and-mouse/workshop');
  app.update(switchCard('closeGap'));
  const [first] = await app.rows('rules');
  app.update(openPreset({ name: '', ...CLASSIC_RULES }));
  app.update(switchCard('twoRows'));
  await openItem(app, first);
  app.update(undoChange);
  app.update(switchCard('keepLanes'));
  const counts = (await app.rows('rules')).map(({ summary }) => summary.rules.length);
  expect(counts.sort()).toEqual([1, 4]);
});

it('stores a move in the database when web storage is full', async () => {
  const app = reversi();
  app.device.full = true;
  app.play('f5');
  await app.sync();
  expect(await openApp({ device: app.device }).listed()).toEqual(['f5']);
});

describe('a backup', () => {
  it('joins games and progress with what is there, and adds nothing a second time', async () => {
    const [old, app] = [reversi('f5'), reversi('d3')];
    await save(old);
    await old.open('#/reversi?friend=abc&moves=e6');
    old.update(changeSettings({ sound: false, language: 'nl' }));
    old.update(achieve({ 'win/a': 1 }));
    app.update(changeSettings({ language: 'vi' }));
    app.update(achieve({ 'win/b': 1 }));
    const file = await backupOf(old);

    expect(await restore(app, file)).toEqual({ ...NOTHING, games: 2 });
    expect(await restore(app, file)).toEqual(NOTHING);
    expect([await sorted(app), app.moves()]).toEqual([['d3', 'e6', 'f5'], 'd3']);
    expect([await under(app, 'saved'), await under(app, 'yourTurn')]).toEqual([['f5'], ['e6']]);
    expect(app.wins().sort()).toEqual(['a', 'b']);
    expect(app.state().settings).toMatchObject({ sound: false, language: 'vi' });
  });

  it.each([
    [1, backup1],
    [2, backup2],
  ])('of version %i opens whole', async (_, backup) => {
    const app = reversi();
    await restore(app, JSON.stringify(backup));
    expect([await sorted(app), await under(app, 'saved')]).toEqual([
      ['d8-c7', 'f5d6c3'],
      ['f5d6c3'],
    ]);
    expect(app.wins()).toEqual(['cat-and-mouse/mouse/easy']);
  });

  it('does not set back a game that has gone on, and keeps both where they part', async () => {
    const [app, other] = [reversi('f5'), reversi()];
    const early = await backupOf(app);
    await restore(other, early);
    await openItem(other, (await other.rows())[0]);
    other.play('f6');
    app.play('d6');
    await restore(app, early);
    expect(await sorted(app)).toEqual(['f5d6']);
    await restore(app, await backupOf(other));
    expect(await sorted(app)).toEqual(['f5d6', 'f5f6']);
    other.play('e6');
    expect(await restore(app, await backupOf(other))).toEqual({ ...NOTHING, updated: 1 });
    expect([await sorted(app), app.moves()]).toEqual([['f5d6', 'f5f6e6'], 'f5 d6']);
  });

  it('carries a comment, a new name, a sent move and the rules in the workshop', async () => {
    const [old, app] = [reversi(), reversi()];
    await old.open('#/reversi/analyse?moves=c4');
    await old.open('#/reversi?friend=abc&moves=e6');
    old.play('f6');
    await restore(app, await backupOf(old));
    old.update(markSent(linkToSend(old.match())));
    label(
      old,
      (await old.rows()).find(({ summary }) => summary.awaits),
      { name: 'With Gran' },
    );
    await old.open('#/reversi/analyse?moves=c4');
    old.update(comment('Rare'));
    await old.open('#/cat-and-mouse/workshop');
    old.update(switchCard('closeGap'));

    const file = await backupOf(old);
    expect(await restore(app, file)).toEqual({ ...NOTHING, ruleSets: 1, updated: 2 });
    expect(await restore(app, file)).toEqual(NOTHING);
    expect(await listRows(app)).toEqual(await listRows(old));
    await app.open('#/cat-and-mouse/workshop');
    expect(app.state().workshop.set).toMatchObject(old.state().workshop.set);
  });

  const text = JSON.stringify(backup1);
  const { format, ...rest } = backup1;
  it.each([
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['with its format last', JSON.stringify({ ...rest, format })],
    ['in a zip', zipSync({ 'old/backup.json': Buffer.from(text), 'a.txt': Buffer.from('Hi') })],
  ])('is read %s', async (_, content) => {
    expect(await restore(reversi(), new File([content], 'a'))).toEqual({ ...NOTHING, games: 2 });
  });

  it('says that it is partial when the database will not open', async () => {
    const app = reversi('f5');
    await app.sync();
    expect(await downloadBackup(app, listener)).toBe(true);
    app.device.indexedDB.open = () => {
      throw new DOMException('Internal error.', 'UnknownError');
    };
    expect(await downloadBackup(app, listener)).toBe(false);
  });

  it('does not count a game that cannot be read as restored', async () => {
    const spoiled = text.replace('f5d6c3', 'f5a1');
    expect(await restore(reversi(), spoiled)).toEqual({ ...NOTHING, games: 1, unreadable: 1 });
  });

  it.each([
    ['damagedSave', (text) => text.slice(0, -20)],
    ['damagedSave', (text) => text.replace('"id"', '"no"')],
    ['newerVersion', (text) => text.replace('"version":2', '"version":3')],
  ])('is refused as %s, and changes nothing', async (code, spoil) => {
    const app = reversi();
    const text = spoil(await (await backupOf(reversi('f5'))).text());
    expect(await importAll(app, [text], listener)).toMatchObject({ badBackup: { code } });
    expect(await app.listed()).toEqual([]);
  });
});

it('cuts a huge tag short, so that it cannot fill web storage', async () => {
  const app = openApp({ engine: realFiles, device: new MemoryStorage() });
  await importAll(app, [`[Event "${'x'.repeat(200_000)}"]\n1. F5 D6`], listener);
  expect((await app.rows())[0].summary.tags.Event).toBe(`${'x'.repeat(499)}…`);
});
