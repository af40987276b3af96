// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, describe, expect, it } from 'vitest';
import { mirrorBoard, resetView, turnBoard } from '../../store/analyse/actions';
import { openApp } from '../../store/testing/harness';
import { realEngine } from '../../store/testing/real-engine';
import { english } from '../text/translate';
import { Page } from '../Page';

afterEach(cleanup);

async function show(address, options) {
  const app = openApp(options);
  await app.open(address);
  render(<Page app={app} text={english} />);
  await screen.findByRole('switch', {}, { timeout: 20_000 });
  return { ...app, does: (action) => act(() => app.update(action)) };
}

const all = (selector) => [...document.querySelectorAll(selector)];
const square = (name) => document.querySelector(`[data-square="${name}"]`);

describe('the board', () => {
  const rows = () =>
    all('[role=row]').map((row) => [...row.children].map((cell) => cell.dataset.square));
  const names = (edge) => all(`.${edge}-names span`).map((name) => name.textContent);

  it('turns clockwise and mirrors into all eight views, each with true coordinates', async () => {
    const app = await show('#/reversi/analyse?size=4x4');
    const upright = rows();
    const views = new Set();
    for (let turn = 1; turn <= 8; turn++) {
      const before = rows();
      app.does(turnBoard);
      expect(rows()).toEqual(before.map((_, y) => before.map((row) => row[y]).reverse()));
      const turned = rows();
      views.add(turned.join());
      const [top, left] = [names('column'), names('row')];
      expect(turned).toEqual(left.map((y) => top.map((x) => [x, y].sort().reverse().join(''))));
      if (turn !== 4 && turn !== 7) continue;
      app.does(mirrorBoard);
      expect(rows()).toEqual(turned.map((row) => row.toReversed()));
      if (turn === 7) app.does(mirrorBoard);
    }
    expect(views.size).toBe(8);
    app.does(resetView);
    expect(rows()).toEqual(upright);
  });

  it('has keys that go the way of the screen when it is turned', async () => {
    const app = await show('#/reversi/analyse?size=4x4');
    app.does(turnBoard);
    act(() => square('b2').focus());
    fireEvent.keyDown(square('b2'), { key: 'ArrowRight', code: 'ArrowRight' });
    expect(document.activeElement).toBe(square('b1'));
  });
});

const button = (name) => screen.getByText(name, { selector: 'button' });
const press = (name) => fireEvent.click(button(name));
const offers = () => all('.offer-bar button').map((one) => one.textContent);
const status = () => document.querySelector('[role=status]').textContent;

describe('the arrow keys', () => {
  const left = () =>
    fireEvent.keyDown(document.activeElement, { key: 'ArrowLeft', code: 'ArrowLeft' });

  it('walk the game from the outset and after a click, but not on a board reached by key', async () => {
    await show('#/reversi/analyse?moves=f5d6c3');
    left();
    expect(status()).toContain('White played d6');
    act(() => square('c4').focus());
    fireEvent.click(square('c4'), { detail: 1 });
    expect(status()).toContain('Black played c4');
    left();
    expect(status()).toContain('White played d6');
    act(() => square('h8').focus());
    left();
    expect([status().includes('White played d6'), document.activeElement]).toEqual([
      true,
      square('g8'),
    ]);
  });
});

it('hides neither Try again nor the way back for the engine, not even while it solves', async () => {
  // The review is real. The engine's own searches last for as long as the test wants.
  const searches = [];
  const ask = (request, listener) =>
    request.repeatable
      ? realEngine.ask(request, listener)
      : new Promise(() => searches.push(listener));
  await show('#/cat-and-mouse/analyse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3 a1-b2', {
    engine: { ask },
  });
  const engine = screen.getByRole('switch');
  const solve = () => {
    act(() => searches.at(-1).onProgress({ kind: 'solving', fraction: 0.5 }));
    expect(document.querySelector('.lines progress').getAttribute('value')).toBe('0.5');
  };
  press('Review');
  fireEvent.click(await screen.findByText('Show move 5', {}, { timeout: 20_000 }));
  fireEvent.click(engine);
  solve();
  expect(offers()[0]).toBe('Try again');

  press('Try again');
  expect([engine.getAttribute('aria-checked'), all('.lines')]).toEqual(['false', []]);
  fireEvent.click(engine);
  solve();
  expect([offers(), status()]).toEqual([
    ['Back to game'],
    expect.stringContaining('Find a better'),
  ]);

  fireEvent.click(square('c1'));
  expect([offers(), status()]).toEqual([['Back to game'], expect.stringContaining('Well found!')]);
  press('Back to game');
  expect(offers()[0]).toBe('Try again');
});
