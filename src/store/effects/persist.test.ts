import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { RECENT_LIMIT } from '../../storage/autosave';
import version1 from '../../storage/fixtures/version-1-local-storage.json';
import version2 from '../../storage/fixtures/version-2-local-storage.json';
import { recentEntries } from '../../storage/recent';
import { changeSettings, showDialog, showNotice } from '../actions';
import { quit, save } from '../games/saving';
import { reopen } from '../navigation';
import { changeOptions, changeSetup, newGame, redo, undo } from '../play/actions';
import { timeLeft } from '../play/clock';
import { MemoryStorage, openApp } from '../testing/harness';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function reversiAfter(...moves) {
  const app = openApp();
  app.open('#/reversi');
  app.play(...moves);
  return app;
}

const reload = ({ device, tab }) => openApp({ device, tab });

async function recentMoves({ services: { autosave } }) {
  const texts = recentEntries(autosave).map(({ text }) => text);
  return texts.map((text) => JSON.parse(text).moves).filter(Boolean);
}

describe('a reload', () => {
  it('brings back the position, both stacks, the options and the last game', () => {
    const app = reversiAfter('f5', 'd6', 'c3');
    app.update(undo);
    app.update(changeOptions({ level: '7', timeTwoPlayers: { per: 'move', seconds: 12 } }));
    const back = reload(app);
    const untimed = (match) =>
      JSON.stringify(match, (key, value) => (/^(clock|bankMs)$/.test(key) ? undefined : value));
    expect(JSON.parse(untimed(back.match()))).toEqual(JSON.parse(untimed(app.match())));
  });

  it('opens what version 1 stored', () => {
    const device = new MemoryStorage();
    device.items = new Map(Object.entries(version1));
    const app = openApp({ device });
    expect(app.state().settings).toMatchObject({
      ...{
        language: 'nl',
        sound: false,
        showTargets: false,
        functionKeys: false,
        splitKeys: false,
      },
      ...{ lastGame: 'cat-and-mouse', solvedPuzzles: ['reversi/abc'] },
    });
    expect(app.match()).toMatchObject({
      players: [{ kind: 'engine', level: 'hard' }, { kind: 'person' }],
      options: { level: 'hard', flipped: true, timeComputer: { per: 'move', seconds: 20 } },
    });
    expect(timeLeft(app.match(), 'cats', 0)).toBe(8000);
    app.update(redo);
    expect(app.moves()).toBe('d6-c5 a1-b2 c5-d4');
  });

  it('opens what version 2 stored', async () => {
    const device = new MemoryStorage();
    device.items = new Map(Object.entries(version2));
    const app = openApp({ device });
    expect([app.moves(), app.match().players[1], app.match().fixedPly]).toEqual([
      'd8-c7',
      { kind: 'friend', gameId: 'k3x9' },
      1,
    ]);
    expect(app.state().settings.wins).toEqual(['cat-and-mouse/mouse/easy']);
    await app.open('#/reversi/analyse');
    expect(app.state().place.snapshot(app.state(), 0)).toMatchObject({
      path: { length: 2 },
      game: { moves: { length: 3 } },
    });
  });

  it('shows an imported game that version 1 had on the board, and keeps its record', async () => {
    const device = new MemoryStorage();
    const imported = Object.entries(version1).map(([key, text]) => [
      key,
      text.replace('"imported":false', '"imported":true'),
    ]);
    device.items = new Map(imported);
    const app = openApp({ device });
    expect([app.moves(), app.match().redoStack.length]).toEqual(['d6-c5', 2]);
    app.play('g1-h2');
    for (const [key, text] of imported.slice(2)) expect(device.getItem(key)).toBe(text);
  });
});

describe('the game in progress', () => {
  it.each([
    ['a new game', (app) => app.update(newGame())],
    ['two new games', (app) => (app.update(newGame()), app.update(newGame()))],
    ['another size', (app) => app.update(changeSetup({ size: { rows: 6, columns: 6 } }))],
    ['a link', (app) => app.open('#/reversi?moves=c4')],
  ])('can be got back after %s', async (_, replace) => {
    const app = reversiAfter('f5', 'd6');
    replace(app);
    expect(await recentMoves(reload(app))).toContain('f5d6');
    await reopen(app, app.state().play.previous.id);
    expect(app.moves()).toBe('f5 d6');
  });

  it('counts as recent by its last move, however long ago it began', async () => {
    const app = reversiAfter('f5');
    app.open('#/cat-and-mouse');
    for (let game = 0; game <= RECENT_LIMIT; game++) {
      app.update(newGame());
      app.play('d8-c7');
    }
    vi.advanceTimersByTime(1);
    app.open('#/reversi');
    app.play('d6');
    app.update(newGame());
    expect((await recentMoves(app))[0]).toBe('f5d6');
  });

  it('can be reopened by its id after a link and a reload', async () => {
    const app = reversiAfter('f5');
    const { id } = app.match();
    app.open('#/reversi?moves=c4');
    const back = reload(app);
    await reopen(back, id);
    expect(back.moves()).toBe('f5');
  });

  it('is among a bounded number of recent games', async () => {
    const app = reversiAfter();
    for (let game = 0; game < RECENT_LIMIT + 5; game++) {
      app.update(newGame());
      app.play('f5');
    }
    await vi.dynamicImportSettled();
    expect(await recentMoves(app)).toHaveLength(RECENT_LIMIT);
  });
});

describe('two tabs', () => {
  it('that start from one game each keep their own', async () => {
    const first = reversiAfter('f5');
    const second = openApp({ device: first.device });
    second.play('d6');
    expect(reload(first).moves()).toBe('f5');
    first.play('f6');
    second.play('c3');
    expect([reload(first).moves(), reload(second).moves()]).toEqual(['f5 f6', 'f5 d6 c3']);
    expect((await recentMoves(first)).sort()).toEqual(['f5d6c3', 'f5f6']);
  });

  it('resume the one last played in, not one whose clock ran on', () => {
    const idle = reversiAfter('f5');
    const active = openApp({ device: idle.device });
    active.play('d6');
    active.update(showDialog('menu'));
    vi.advanceTimersByTime(40_000);
    expect(openApp({ device: idle.device }).moves()).toBe('f5 d6');
  });

  it('keep each other’s settings and solved puzzles', () => {
    const first = openApp();
    const second = openApp({ device: first.device });
    first.update(changeSettings({ sound: false, solvedPuzzles: ['reversi/a'] }));
    second.update(changeSettings({ language: 'vi', solvedPuzzles: ['reversi/b'] }));
    expect(reload(first).state().settings).toMatchObject({
      sound: false,
      language: 'vi',
      solvedPuzzles: ['reversi/a', 'reversi/b'],
    });
  });
});

describe('trouble with storage', () => {
  it.each([
    ['damagedSave', (text) => text.slice(0, 50)],
    ['newerVersion', (text) => text.replace('"version": 2', '"version": 3')],
  ])('leaves an autosave refused as %s untouched', (code, spoil) => {
    const { device, match } = reversiAfter('f5');
    const key = `cat-and-mouse.autosave.${match().id}`;
    const spoiled = spoil(device.getItem(key));
    device.setItem(key, spoiled);
    const app = openApp({ device });
    expect(app.state().notice).toMatchObject({ kind: 'badAutosave', problem: { code } });
    app.play('c4');
    expect([reload(app).moves(), device.getItem(key)]).toEqual(['c4', spoiled]);
  });

  it('sets damaged settings aside', () => {
    const device = new MemoryStorage();
    device.setItem('cat-and-mouse.settings', '{"sound":');
    openApp({ device }).update(changeSettings({ sound: false }));
    expect(device.getItem('cat-and-mouse.settings.damaged')).toBe('{"sound":');
  });

  it('says once that it is full, plays on, and still gives the previous game back', async () => {
    const app = reversiAfter();
    app.device.full = true;
    app.play('f5');
    await vi.dynamicImportSettled();
    expect(app.state().notice).toEqual({ kind: 'saveFailed' });
    app.update(showNotice(null));
    app.play('d6');
    app.update(newGame());
    await reopen(app, app.state().play.previous.id);
    expect([app.moves(), app.state().notice]).toEqual(['f5 d6', null]);
  });
});

describe('quit', () => {
  it('asks only about moves that are not in the saved list', async () => {
    const app = reversiAfter('f5');
    await save(app);
    await quit(app);
    expect(app.state()).toMatchObject({ place: { name: 'games' }, dialog: null });
    app.open('#/reversi');
    app.play('d6');
    await quit(app);
    expect(app.state()).toMatchObject({ place: { name: 'play' }, dialog: 'quit' });
  });
});
