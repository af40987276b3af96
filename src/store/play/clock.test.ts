import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { timeLeft } from './clock';
import { allowanceMs, outcomeOf } from './match';
import { openApp } from './testing/harness';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function twoPlayers(...moves) {
  const app = openApp();
  app.actions.switchGame('reversi');
  app.play(...moves);
  return app;
}

const secondsLeft = (app) =>
  timeLeft(app.match().clock, allowanceMs(app.match()), Date.now()) / 1000;

it('waits for the first move, then gives 30 s, and running out loses', () => {
  const app = twoPlayers();
  vi.advanceTimersByTime(100_000);
  app.play('f5');
  vi.advanceTimersByTime(29_999);
  expect(outcomeOf(app.match())).toBeNull();
  vi.advanceTimersByTime(1);
  expect(outcomeOf(app.match())).toEqual({ winner: 'black', ending: 'time' });
});

it('refuses a late move even if no timer ran, as in a background tab', () => {
  const app = twoPlayers('f5');
  vi.setSystemTime(Date.now() + 31_000);
  app.play('d6');
  expect([app.moves(), outcomeOf(app.match())?.ending]).toEqual(['f5', 'time']);
});

it.each([
  ['a dialog', (actions) => actions.showDialog('menu'), (actions) => actions.showDialog(null)],
  [
    'the other game',
    (actions) => actions.switchGame('cat-and-mouse'),
    (actions) => actions.switchGame('reversi'),
  ],
  ['the home screen', (actions) => actions.goHome(), (actions) => actions.switchGame('reversi')],
  ['a walk through the game', (actions) => actions.walkTo(0), (actions) => actions.backToGame()],
])('pauses during %s', (_, leave, comeBack) => {
  const app = twoPlayers('f5');
  vi.advanceTimersByTime(10_000);
  leave(app.actions);
  vi.advanceTimersByTime(100_000);
  comeBack(app.actions);
  vi.advanceTimersByTime(5000);
  expect(secondsLeft(app)).toBe(15);
});

it('gives a fresh allowance after undo, also once time has run out', () => {
  const app = twoPlayers('f5', 'd6');
  vi.advanceTimersByTime(40_000);
  app.actions.undo();
  vi.advanceTimersByTime(1000);
  expect([outcomeOf(app.match()), secondsLeft(app)]).toEqual([null, 29]);
});

it('comes back from a crash paused at the time it had, until the next move', () => {
  const crashed = twoPlayers('f5');
  vi.advanceTimersByTime(12_000);
  vi.clearAllTimers();
  const app = openApp({ device: crashed.device });
  vi.advanceTimersByTime(100_000);
  expect(secondsLeft(app)).toBe(18);
  app.play('d6');
  vi.advanceTimersByTime(1000);
  expect(secondsLeft(app)).toBe(29);
});

it('keeps a loss on time across a reload', () => {
  const lost = twoPlayers('f5');
  vi.advanceTimersByTime(30_000);
  expect(outcomeOf(openApp({ device: lost.device }).match())).toEqual({
    winner: 'black',
    ending: 'time',
  });
});

it('is off against the computer, in Cat and Mouse and in an imported game', () => {
  const app = openApp();
  expect(allowanceMs(app.match())).toBeNull();
  app.actions.switchGame('reversi');
  app.actions.openFound({ setup: app.match().setup, moves: 'f5', tags: {} });
  app.play('d6');
  vi.advanceTimersByTime(100_000);
  expect(outcomeOf(app.match())).toBeNull();
  app.actions.changeOptions({ human: 'black' });
  expect(allowanceMs(app.match())).toBeNull();
});

it('never runs out for the computer', () => {
  const app = openApp();
  app.actions.changeOptions({ strategy: true, secondsComputer: 10 });
  app.play('d8-c7');
  vi.advanceTimersByTime(100_000);
  expect(outcomeOf(app.match())).toBeNull();
});
