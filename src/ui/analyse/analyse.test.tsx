// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, describe, expect, it } from 'vitest';
import { mirrorBoard, resetView, turnBoard } from '../../store/analyse/actions';
import { openApp } from '../../store/testing/harness';
import { english } from '../messages/text';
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
