import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { RECENT_LIMIT } from '../storage/autosave';
import version1 from '../storage/fixtures/version-1-local-storage.json';
import { MemoryStorage, openApp } from './testing/harness';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function reversiAfter(...moves) {
  const app = openApp();
  app.actions.switchGame('reversi');
  app.play(...moves);
  return app;
}

const reload = ({ device, tab }) => openApp({ device, tab });

async function recentMoves({ actions: { lists } }) {
  const texts = await lists.recent.read(await lists.recent.ids());
  return texts.map((text) => JSON.parse(text).moves).filter(Boolean);
}

describe('a reload', () => {
  it('brings back the position, both stacks, the options and the last game', () => {
    const app = reversiAfter('f5', 'd6', 'c3');
    app.actions.undo();
    app.actions.changeOptions({ level: '7', secondsTwoPlayers: 12 });
    const back = reload(app);
    expect({ ...back.match(), clock: null }).toEqual({ ...app.match(), clock: null });
  });

  it('opens what version 1 stored', () => {
    const device = new MemoryStorage();
    device.items = new Map(Object.entries(version1));
    const app = openApp({ device });
    expect(app.state().settings).toEqual({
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
      options: { human: 'cats', level: 'hard', flipped: true },
      clock: { leftMs: 8000 },
    });
    app.actions.redo();
    expect(app.moves()).toBe('d6-c5 a1-b2 c5-d4');
  });
});

describe('the game in progress', () => {
  it.each([
    ['a new game', (app) => app.actions.newGame()],
    ['two new games', (app) => (app.actions.newGame(), app.actions.newGame())],
    ['another size', (app) => app.actions.changeSetup({ size: { rows: 6, columns: 6 } })],
    ['a link', (app) => app.open('#/reversi?moves=c4')],
    [
      'an import',
      (app) => app.actions.openFound({ setup: app.match().setup, moves: 'c4', tags: {} }),
    ],
  ])('can be got back after %s', async (_, replace) => {
    const app = reversiAfter('f5', 'd6');
    replace(app);
    expect(await recentMoves(reload(app))).toContain('f5d6');
    app.actions.reopen(app.state().previous.id);
    expect(app.moves()).toBe('f5 d6');
  });

  it('counts as recent by its last move, however long ago it began', async () => {
    const app = reversiAfter('f5');
    app.actions.switchGame('cat-and-mouse');
    for (let game = 0; game <= RECENT_LIMIT; game++) {
      app.actions.newGame();
      app.play('d8-c7');
    }
    vi.advanceTimersByTime(1);
    app.actions.switchGame('reversi');
    app.play('d6');
    app.actions.newGame();
    expect((await recentMoves(app))[0]).toBe('f5d6');
  });

  it('can be reopened by its id after a link and a reload', () => {
    const app = reversiAfter('f5');
    const { id } = app.match();
    app.open('#/reversi?moves=c4');
    const back = reload(app);
    back.actions.reopen(id);
    expect(back.moves()).toBe('f5');
  });

  it('keeps an imported record when another move is played in it', () => {
    const app = reversiAfter();
    app.actions.openFound({ setup: app.match().setup, moves: 'f5d6', tags: { Result: '34-30' } });
    app.actions.undo();
    app.play('f6');
    expect(app.match().tags).toEqual({});
    app.actions.reopen(app.state().previous.id);
    app.actions.redo();
    expect([app.moves(), app.match().tags]).toEqual(['f5 d6', { Result: '34-30' }]);
  });

  it('is among a bounded number of recent games', async () => {
    const app = reversiAfter();
    for (let game = 0; game < RECENT_LIMIT + 5; game++) {
      app.actions.newGame();
      app.play('f5');
    }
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
    active.actions.showDialog('menu');
    vi.advanceTimersByTime(40_000);
    expect(openApp({ device: idle.device }).moves()).toBe('f5 d6');
  });

  it('keep each other’s settings and solved puzzles', () => {
    const first = openApp();
    const second = openApp({ device: first.device });
    first.actions.changeSettings({ sound: false, solvedPuzzles: ['reversi/a'] });
    second.actions.changeSettings({ language: 'vi', solvedPuzzles: ['reversi/b'] });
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
    ['newerVersion', (text) => text.replace('"version": 1', '"version": 2')],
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
    openApp({ device }).actions.changeSettings({ sound: false });
    expect(device.getItem('cat-and-mouse.settings.damaged')).toBe('{"sound":');
  });

  it('says once that it is full, plays on, and still gives the previous game back', () => {
    const app = reversiAfter();
    app.device.full = true;
    app.play('f5');
    expect(app.state().notice).toEqual({ kind: 'saveFailed' });
    app.actions.showNotice(null);
    app.play('d6');
    app.actions.newGame();
    app.actions.reopen(app.state().previous.id);
    expect([app.moves(), app.state().notice]).toEqual(['f5 d6', null]);
  });
});

describe('quit', () => {
  it('asks only about moves that are not in the saved list', async () => {
    const app = reversiAfter('f5');
    await app.actions.save();
    await app.actions.quit();
    expect(app.state()).toMatchObject({ screen: 'home', dialog: null });
    app.actions.switchGame('reversi');
    app.play('d6');
    await app.actions.quit();
    expect(app.state()).toMatchObject({ screen: 'game', dialog: 'quit' });
  });

  it('from a puzzle shows the game that it asks about', async () => {
    const app = reversiAfter('f5');
    await app.actions.nextPuzzle();
    await app.actions.quit();
    expect([app.state().dialog, app.moves()]).toEqual(['quit', 'f5']);
  });

  it('without saving discards the game', async () => {
    const app = reversiAfter('f5');
    app.actions.discardAndGoHome();
    expect([reload(app).moves(), await recentMoves(app)]).toEqual(['', []]);
  });
});
