import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { changeSettings, showDialog, showNotice } from '../actions';
import { quit, save } from '../games/saving';
import { achieve } from '../storing';
import { openItem } from '../navigation';
import { changeOptions, changeSetup, newGame, undo } from '../play/actions';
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

describe('a reload', () => {
  it('brings back the position, both stacks, the options and the last game', () => {
    const app = reversiAfter('f5', 'd6', 'c3');
    app.update(undo);
    app.update(changeOptions({ level: '7', timeTwoPlayers: { per: 'move', seconds: 12 } }));
    const back = reload(app);
    const untimed = (match) =>
      JSON.stringify(match, (key, value) =>
        /^(id|writer|follows|clock|bankMs)$/.test(key) ? undefined : value,
      );
    expect(JSON.parse(untimed(back.match()))).toEqual(JSON.parse(untimed(app.match())));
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
    expect(await reload(app).listed()).toContain('f5d6');
    await openItem(app, app.state().play.previous.item);
    expect(app.moves()).toBe('f5 d6');
  });

  it('is listed by its last move, however long ago it began', async () => {
    const app = reversiAfter('f5');
    app.open('#/cat-and-mouse');
    vi.advanceTimersByTime(1);
    app.play('d8-c7');
    vi.advanceTimersByTime(1);
    app.open('#/reversi');
    app.play('d6');
    app.update(newGame());
    expect(await app.listed()).toEqual(['f5d6', 'd8-c7']);
  });

  it('can be reopened by its id after a link and a reload', async () => {
    const app = reversiAfter('f5');
    const { item } = app.match();
    app.open('#/reversi?moves=c4');
    const back = reload(app);
    await openItem(back, item);
    expect(back.moves()).toBe('f5');
  });

  it('is never pushed out by later games', async () => {
    const app = reversiAfter();
    for (let game = 0; game < 300; game++) {
      app.update(newGame());
      app.play('f5');
    }
    await app.sync();
    expect(await app.listed()).toHaveLength(300);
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
    expect((await first.listed()).sort()).toEqual(['f5d6c3', 'f5f6']);
  });

  it('resume the one last played in, not one whose clock ran on', () => {
    const idle = reversiAfter('f5');
    const active = openApp({ device: idle.device });
    active.play('d6');
    active.update(showDialog('menu'));
    vi.advanceTimersByTime(40_000);
    expect(openApp({ device: idle.device }).moves()).toBe('f5 d6');
  });

  it('keep each other’s settings and progress', async () => {
    const first = openApp();
    const second = openApp({ device: first.device });
    first.update(changeSettings({ sound: false }));
    first.update(achieve({ 'win/a': 1 }));
    second.update(changeSettings({ language: 'vi' }));
    second.update(achieve({ 'win/b': 1 }));
    const back = reload(first);
    await back.sync();
    expect(back.state().settings).toMatchObject({ sound: false, language: 'vi' });
    expect(back.wins().sort()).toEqual(['a', 'b']);
  });
});

describe('trouble with storage', () => {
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
    await openItem(app, app.state().play.previous.item);
    expect([app.moves(), app.state().notice]).toEqual(['f5 d6', null]);
  });
});

describe('quit', () => {
  it('asks only about moves that are not saved', async () => {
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
