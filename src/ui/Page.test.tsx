// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../engine/games';
import { changeSettings, showDialog } from '../store/actions';
import { press } from '../store/board/input';
import { chooseOpponent, chooseSide, playMove, toggleRandom } from '../store/play/actions';
import { openApp, settled } from '../store/testing/harness';
import { LOOKS } from './pieces/looks';
import { english } from './text/translate';
import { Page } from './Page';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

function show(address) {
  const app = openApp();
  if (address) app.open(address);
  render(<Page app={app} text={english} />);
  return app;
}

const square = (name) => document.querySelector(`[data-square="${name}"]`);
const label = (name) => square(name).getAttribute('aria-label');
const status = () => screen.getByRole('status').textContent;
const button = (name) => screen.getByRole('button', { name });

async function click(...names) {
  for (const name of names) await userEvent.click(square(name));
  await act(settled);
}

describe('Cat and Mouse', () => {
  it('opens on a board of 64 squares with one tab stop', () => {
    show();
    expect(within(screen.getByRole('grid')).getAllByRole('gridcell')).toHaveLength(64);
    expect(['a1', 'd8', 'c7'].map(label)).toEqual([
      'a1, cat',
      'd8, mouse',
      'c7, empty, legal target',
    ]);
    expect([...document.querySelectorAll('[data-square][tabindex="0"]')]).toEqual([square('d8')]);
  });

  it('shows the targets, moves, says what the cats did, and undoes both', async () => {
    show();
    await click('d8');
    expect(['c7', 'd7'].map(label)).toEqual(['c7, empty, legal target', 'd7, empty']);
    await click('c7');
    expect(status()).toMatch(/^Your turn, mouse \D*The cats played [a-h]1-[a-h]2\.$/);
    await userEvent.click(button('Undo'));
    expect(['d8', 'c7'].map(label)).toEqual(['d8, mouse', 'c7, empty, legal target']);
  });

  it.each([
    [['c5', 'c4'], 'not diagonal'],
    [['c5', 'e3'], 'too far'],
    [['c5', 'b4'], 'occupied'],
    [['b4'], 'not your piece'],
  ])('refuses %j as %s', async (squares, reason) => {
    show('#/cat-and-mouse?moves=d8-c7 a1-b2 c7-b6 b2-a3 b6-c5 a3-b4');
    await click(...squares);
    expect(status()).toContain(reason);
    expect(label('c5')).toMatch(/^c5, mouse/);
  });

  it('flips the toggle, and gives the reason for a Strategy move', async () => {
    const app = show();
    await userEvent.click(button('Random'));
    expect(document.activeElement.textContent).toBe('Strategy');
    await click('d8', 'c7');
    await act(() => app.answer('a1-b2'));
    await act(vi.dynamicImportSettled);
    expect(status()).toMatch(/The cats made a move\. \w.*\. The cats played a1-b2\.$/);
  });

  it('says that two rows end the game before it starts', () => {
    show('#/cat-and-mouse?size=2x8');
    expect(status()).toBe(
      'The cats win! With two rows, the mouse is trapped before its first move.',
    );
  });

  it('offers a harder level after a win', async () => {
    const app = show('#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3');
    await click('b2', 'c1');
    expect(status()).toMatch(/^You win!.*The mouse wins!/);
    await userEvent.click(button('Try Nosy'));
    expect([app.moves(), app.match().players[1]]).toEqual(['', { kind: 'engine', level: 'nosy' }]);
  });

  it('warns that the opponent after Hard is unbeatable', async () => {
    const app = show('#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3');
    act(() => app.update(chooseOpponent({ kind: 'engine', level: 'hard' })));
    await click('c1');
    await userEvent.click(button('Try the unbeatable'));
    expect(app.match().players[1].level).toBe('rules-of-thumb');
  });

  it('tells the goal to whoever plays the cats', async () => {
    const app = show();
    act(() => app.update(chooseSide('cats')));
    await act(settled);
    expect(status()).toMatch(/^Your turn, cats Keep the mouse from the cheese.*The mouse played/);
  });

  it('asks to send the move that ends a game by link', async () => {
    const app = show();
    await act(() => app.open('#/cat-and-mouse?size=4x4&friend=a&moves=b4-a3 c1-d2 a3-b2 d2-c3'));
    await click('c1');
    expect(status()).toMatch(/^You win!.*Send your move/);
  });

  it.each([
    ['size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-c1', /^The mouse wins!/],
    ['timeout=1&moves=d8-c7 g1-f2', /^The cats win!/],
  ])('does not celebrate a game that was over when it came: %s', (query, result) => {
    show(`#/cat-and-mouse?${query}`);
    expect(status()).toMatch(result);
    expect(document.querySelector('.message.won')).toBe(null);
  });

  it('says at the first loss that these cats cannot be beaten, and offers Easy and why', () => {
    const app = show('#/cat-and-mouse?size=4x4');
    act(() => {
      app.update(toggleRandom);
      for (const move of 'b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4 d2-c3'.split(' '))
        app.update(playMove(app.move(move)));
    });
    expect(status()).toMatch(/^The cats win!.*cannot be beaten/);
    const offers = screen.queryAllByRole('button', { name: /^(Try|See|Review)/ });
    expect(offers.map((offer) => offer.textContent)).toEqual(['Try Dozy', 'See why']);
  });

  it('hints the idea, then the move, and gives a lost position its best try', async () => {
    const app = show();
    await userEvent.click(button('Hint'));
    const values = ['d8-e7', 'd8-c7'].map((move) => ({
      move: app.move(move),
      score: -1,
      proven: true,
      plies: 44,
    }));
    await act(async () => app.engine.asked[0].resolve({ values }));
    await act(vi.dynamicImportSettled);
    expect(status()).toContain('Hint again');
    expect(status() + label('e7')).not.toMatch(/d8-|, hint/);
    await userEvent.click(button('Hint'));
    expect(status()).toContain('Your best chance is d8-e7.');
    expect(status()).not.toMatch(/lose|win/);
    expect(label('e7')).toContain('hint');
  });

  async function hintAfter(moves) {
    const app = show(`#/cat-and-mouse?moves=${moves}`);
    await userEvent.dblClick(button('Hint'));
    const engine = await GAMES['cat-and-mouse'].loadEngine(app.match().setup.size);
    const values = engine.analyse(app.match().board, { now: () => 0 });
    await act(async () => app.engine.asked[0].resolve({ values }));
    await act(vi.dynamicImportSettled);
    return status();
  }

  it('hints the fence that the lessons teach, where another move wins as well', async () => {
    const moves = 'd8-c7 a1-b2 c7-b6 c1-d2 b6-a5 e1-f2 a5-b6 g1-h2 b6-a5';
    expect(await hintAfter(moves)).toContain('Try h2-g3.');
  });

  it('gives no advice on the fence once the mouse is through', async () => {
    const moves = 'd8-c7 a1-b2 c7-d6 c1-d2 d6-e5 g1-f2 e5-f4 b2-a3 f4-g3 d2-c3 g3-h2';
    expect(await hintAfter(moves)).toContain('Only a slip by the mouse');
  });

  it('does not say that the cats are thinking once they could not answer', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const app = show();
    await userEvent.click(button('Random'));
    await click('c7');
    expect(status()).toContain('thinking');
    await act(async () => app.engine.asked[0].reject(new Error('Stopped.')));
    expect(status()).toMatch(/^No answer The computer could not answer/);
  });

  it.each([
    ['', undefined],
    ['b4-a3 a1-b2', 'cornered'],
    ['b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-b2', 'through'],
    ['b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4 d2-c3', 'caught'],
  ])('after "%s" shows the mouse as %s', (moves, mood) => {
    show(`#/cat-and-mouse?size=4x4&moves=${moves}`);
    expect(screen.getByRole('main').dataset.mood).toBe(mood);
  });
});

describe('Reversi', () => {
  it('marks legal squares, unless the option hides them, and refuses the others', async () => {
    const app = show('#/reversi?moves=');
    expect(['d4', 'e4', 'f5'].map(label)).toEqual([
      'd4, white',
      'e4, black',
      'f5, empty, legal target',
    ]);
    act(() => app.update(changeSettings({ showTargets: false })));
    expect(label('f5')).toBe('f5, empty');
    await click('a1');
    expect(status()).toContain('flips nothing');
  });

  it.each([
    ['moves=d3c3b3b2f5a3a1c1', 'White’s turn White played c1. Black has no move and must pass.'],
    ['moves=d3c3b3d2e1d6d7e3f4', 'Black wins! A wipe-out: 13–0.'],
    ['board=XXXXXXXXOOOOOOOO X', 'It’s a draw The board is full: 8–8.'],
    ['board=XX-------------O X', 'Black wins! Neither side can move: 2–1.'],
  ])('after %s says "%s"', (query, message) => {
    show(`#/reversi?${query}`);
    expect(status()).toBe(message);
  });

  it('drops a refusal when the players change', async () => {
    const app = show('#/reversi?moves=d3c5');
    act(() => app.update(press(0, 'white')));
    expect(status()).toContain('Not your turn');
    await userEvent.click(button('Play the computer'));
    expect(status()).not.toContain('Not your turn');
  });

  it('refuses a time outside the range, and keeps the old one', async () => {
    const app = show('#/reversi?moves=');
    await userEvent.click(button('Options'));
    await act(vi.dynamicImportSettled);
    const field = screen.getByRole('spinbutton');
    await userEvent.clear(field);
    await userEvent.type(field, '100');
    expect(screen.getByRole('alert').textContent).toContain('from 10 to 99');
    await userEvent.tab();
    expect(app.match().options.timeTwoPlayers.seconds).toBe(30);
    await userEvent.type(field, '{Backspace}{Escape}');
    expect(app.match().options.timeTwoPlayers.seconds).toBe(10);
  });
});

it('offers a way back after a render error, with the game kept', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  show();
  const broken = vi.spyOn(LOOKS['cat-and-mouse'], 'moodOf').mockImplementation(() => {
    throw new Error('Cannot be drawn.');
  });
  await click('c7');
  expect(screen.getByRole('alert').textContent).toContain('your game is kept');
  broken.mockRestore();
  await userEvent.click(button('Back to game'));
  expect(label('c7')).toMatch(/^c7, mouse/);
});

it.each([
  ['a puzzle', '#/reversi?puzzle=FIRST'],
  ['the choice of game', '#/games'],
])('leaves the game that %s hides alone on F2, F3 and in the menu', async (_, address) => {
  const app = show('#/reversi?moves=f5');
  const [{ id }] = await GAMES.reversi.loadPuzzles();
  await act(() => app.open(address.replace('FIRST', id)));
  await userEvent.keyboard('{F2}{F3}{Escape}');
  await act(vi.dynamicImportSettled);
  const entries = within(screen.getByRole('dialog'))
    .getAllByRole('button')
    .map((entry) => entry.textContent);
  expect(entries).toContain('Load from My games');
  expect(entries.filter((entry) => /Save|New game/.test(entry))).toEqual([]);
  expect([app.moves(), (await app.rows()).filter(({ saved }) => saved)]).toEqual(['f5', []]);
});

it.each(['load', 'import'])(
  'leaves the game behind the %s list alone on F2 and F3',
  async (list) => {
    const app = show('#/reversi?moves=f5');
    act(() => app.update(showDialog(list)));
    await act(vi.dynamicImportSettled);
    for (const key of ['F2', 'F3']) fireEvent.keyDown(screen.getByRole('dialog'), { key });
    await act(vi.dynamicImportSettled);
    expect([
      app.moves(),
      (await app.rows()).filter(({ saved }) => saved),
      app.state().dialog,
    ]).toEqual(['f5', [], list]);
  },
);
