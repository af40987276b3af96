import { afterEach, expect, it, vi } from 'vitest';
import { openApp } from '../testing/harness';
import { followAddress } from './address';

afterEach(() => void vi.useRealTimers());

it('plays on while Safari refuses history calls, and writes the address afterwards', async () => {
  vi.useFakeTimers();
  const location = { hash: '' };
  let refuses = false;
  function write(state, _, address) {
    if (refuses) throw new DOMException('More than 100 times per 10 seconds', 'SecurityError');
    [history.state, location.hash] = [state, address];
  }
  const history = { state: null, pushState: write, replaceState: write };
  const app = openApp();
  await followAddress(app, { history, location, addEventListener() {} });
  const later = vi.fn();
  app.addEffect(later);

  refuses = true;
  await app.open('#/reversi');
  app.play('f5');
  vi.advanceTimersByTime(5000);
  expect([later.mock.lastCall[0].game, app.moves(), location.hash]).toEqual([
    'reversi',
    'f5',
    '#/cat-and-mouse',
  ]);
  refuses = false;
  vi.advanceTimersByTime(5000);
  expect(location.hash).toBe('#/reversi');
});
