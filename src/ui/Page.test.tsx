// @vitest-environment happy-dom
import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openApp, settled } from '../store/testing/harness';
import { LOOKS } from './games/looks';
import { english } from './messages/translate';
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
    expect(['a1', 'd8', 'c7'].map(label)).toEqual(['a1, cat', 'd8, mouse', 'c7, empty']);
    expect([...document.querySelectorAll('[data-square][tabindex="0"]')]).toEqual([square('d8')]);
  });

  it('shows the targets, moves, says what the cats did, and undoes both', async () => {
    show();
    await click('d8');
    expect(['c7', 'd7'].map(label)).toEqual(['c7, empty, legal target', 'd7, empty']);
    await click('c7');
    expect(status()).toMatch(/^Your turn, mouse The cats played [a-h]1-[a-h]2\.$/);
    await userEvent.click(button('Undo'));
    expect(['d8', 'c7'].map(label)).toEqual(['d8, mouse', 'c7, empty']);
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
    expect(button('Strategy')).toBeTruthy();
    await click('d8', 'c7');
    await act(async () =>
      app.engine.asked[0].resolve({ choice: { move: app.move('a1-b2'), reason: 'onlyMove' } }),
    );
    expect(status()).toContain('The cats played a1-b2. It was the only move.');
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
    expect(status()).toContain('The mouse wins!');
    await userEvent.click(button('Try level: Easy'));
    expect([app.moves(), app.match().options]).toMatchObject([
      '',
      { strategy: true, level: 'easy' },
    ]);
  });

  it('tells someone who keeps losing that these cats cannot be beaten', async () => {
    const app = show();
    act(() => app.actions.changeOptions({ strategy: true }));
    for (const told of [false, true]) {
      act(() =>
        app.open('#/cat-and-mouse?size=4x4&moves=b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4'),
      );
      await act(() => app.answer('d2-c3'));
      expect(status()).toContain('The cats win!');
      expect(status().includes('cannot be beaten')).toBe(told);
    }
    await userEvent.click(button('Play the cats'));
    expect(app.match().options.human).toBe('cats');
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
    act(() => app.actions.changeSettings({ showTargets: false }));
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

  it('refuses a time outside the range, and keeps the old one', async () => {
    const app = show('#/reversi?moves=');
    await userEvent.click(button('Options'));
    await act(vi.dynamicImportSettled);
    const field = screen.getByRole('spinbutton');
    await userEvent.clear(field);
    await userEvent.type(field, '100');
    expect(screen.getByRole('alert').textContent).toContain('from 10 to 99');
    expect(app.match().options.secondsTwoPlayers).toBe(30);
    await userEvent.type(field, '{Backspace}');
    expect(app.match().options.secondsTwoPlayers).toBe(10);
  });
});

it('offers a way back after a render error, with the game kept', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const app = show('#/reversi?moves=f5');
  const badge = vi.spyOn(LOOKS.reversi, 'badge').mockImplementation(() => {
    throw new Error('Cannot be drawn.');
  });
  act(() => app.actions.setShowValues(true));
  await act(async () =>
    app.engine.asked[0].resolve({ values: [{ move: app.move('d6'), score: 0 }] }),
  );
  expect(screen.getByRole('alert').textContent).toContain('your game is kept');
  await userEvent.click(button('Back to game'));
  expect(label('f5')).toMatch(/^f5, black/);
  expect(badge).toHaveBeenCalled();
});
