import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { makeLink } from '../../engine/game-records';
import { showDialog } from '../actions';
import { sharedInView } from '../games/saving';
import { openApp, settled } from '../testing/harness';
import { changeOptions, chooseSide, playComputer, toggleRandom, undo } from './actions';
import { timeControlOf, timeLeft } from './clock';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function twoPlayers(...moves) {
  const app = openApp();
  app.open('#/reversi');
  app.play(...moves);
  return app;
}

const outcome = (app) => app.match().finish?.outcome ?? null;
const secondsLeft = (app, side = app.match().board.turn) =>
  timeLeft(app.match(), side, app.services.now()) / 1000;
const TEN_SECONDS = { per: 'move', seconds: 10 };

describe('the time per move', () => {
  it('waits for the first move, then gives 30 s, and running out loses', () => {
    const app = twoPlayers();
    vi.advanceTimersByTime(100_000);
    app.play('f5');
    vi.advanceTimersByTime(29_999);
    expect(outcome(app)).toBeNull();
    vi.advanceTimersByTime(1);
    expect(outcome(app)).toEqual({ winner: 'black', ending: 'time' });
  });

  it('refuses a late move even if no timer ran, as in a background tab', () => {
    const app = twoPlayers('f5');
    vi.clearAllTimers();
    vi.advanceTimersByTime(31_000);
    app.play('d6');
    expect([app.moves(), outcome(app)?.ending]).toEqual(['f5', 'time']);
  });

  it.each([3_600_000, -3_600_000])(
    'runs on as before when the system’s time jumps by %d ms',
    (jump) => {
      const app = twoPlayers('f5');
      vi.setSystemTime(Date.now() + jump);
      vi.advanceTimersByTime(5000);
      expect([outcome(app), secondsLeft(app)]).toEqual([null, 25]);
    },
  );

  it.each([
    ['a dialog', (app) => app.update(showDialog('menu'))],
    ...['#/cat-and-mouse', '#/games', '#/reversi/analyse', '#/reversi/learn'].map((address) => [
      address,
      (app) => app.open(address),
    ]),
  ])('pauses during %s', async (_, leave) => {
    const app = twoPlayers('f5');
    vi.advanceTimersByTime(10_000);
    await leave(app);
    vi.advanceTimersByTime(100_000);
    app.open('#/reversi');
    vi.advanceTimersByTime(5000);
    expect(secondsLeft(app)).toBe(15);
  });

  it('is fresh after an undo', () => {
    const app = twoPlayers('f5', 'd6');
    vi.advanceTimersByTime(20_000);
    app.update(undo);
    vi.advanceTimersByTime(1000);
    expect([app.moves(), secondsLeft(app)]).toEqual(['f5', 29]);
  });

  it('is not refilled by setting it to what it is, or by another option', () => {
    const app = twoPlayers('f5');
    vi.advanceTimersByTime(20_000);
    app.update(changeOptions({ timeTwoPlayers: { per: 'move', seconds: 30 }, flipped: true }));
    expect(secondsLeft(app)).toBe(10);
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

  it('is off against the computer and in Cat and Mouse', () => {
    const app = openApp();
    expect(timeControlOf(app.match())).toBeNull();
    app.open('#/reversi');
    app.update(playComputer);
    expect(timeControlOf(app.match())).toBeNull();
  });

  it('never runs out for the computer', () => {
    const app = openApp();
    app.update(toggleRandom);
    app.update(changeOptions({ timeComputer: TEN_SECONDS }));
    app.play('d8-c7');
    vi.advanceTimersByTime(100_000);
    expect(outcome(app)).toBeNull();
  });

  it('times the first turn of white against the computer', async () => {
    const app = twoPlayers();
    app.update(playComputer);
    app.update(changeOptions({ timeComputer: TEN_SECONDS }));
    app.update(chooseSide('white'));
    await app.answer('f5');
    await vi.advanceTimersByTimeAsync(11_000);
    expect([app.moves(), outcome(app)]).toEqual(['f5', { winner: 'black', ending: 'time' }]);
  });
});

describe('the time for the whole game', () => {
  const ONE_MINUTE = { per: 'game', minutes: 1, increment: 2 };
  const bothLeft = (app) => ['black', 'white'].map((side) => secondsLeft(app, side));

  function afterThreeMoves() {
    const app = twoPlayers();
    app.update(changeOptions({ timeTwoPlayers: ONE_MINUTE }));
    for (const [move, thenWait] of [
      ['f5', 10],
      ['d6', 20],
      ['c3', 5],
    ]) {
      app.play(move);
      vi.advanceTimersByTime(thenWait * 1000);
    }
    return app;
  }

  it('charges each side its own turns, adds the increment, and ends the game', () => {
    const app = afterThreeMoves();
    expect(bothLeft(app)).toEqual([44, 47]);
    vi.advanceTimersByTime(47_000);
    expect(outcome(app)).toEqual({ winner: 'black', ending: 'time' });
  });

  it('goes back with an undo, and outlasts a reload', () => {
    const app = afterThreeMoves();
    expect(bothLeft(openApp({ device: app.device }))).toEqual([44, 47]);
    app.update(undo);
    expect(bothLeft(app)).toEqual([62, 52]);
  });

  it('goes back with an undo after a reload too, move by move', () => {
    const app = openApp({ device: afterThreeMoves().device });
    const times = [1, 2, 3].map(() => (app.update(undo), bothLeft(app)));
    expect(times).toEqual([
      [62, 52],
      [62, 60],
      [60, 60],
    ]);
  });

  it('waits for the next move after an undo, so that a scramble is not lost again', () => {
    const app = afterThreeMoves();
    vi.advanceTimersByTime(47_000);
    app.update(undo);
    vi.advanceTimersByTime(100_000);
    expect([outcome(app), bothLeft(app)]).toEqual([null, [44, 52]]);
    app.play('d3');
    vi.advanceTimersByTime(4000);
    expect(bothLeft(app)).toEqual([40, 54]);
  });

  it('takes the minutes that were set after a loss on time', () => {
    const app = afterThreeMoves();
    vi.advanceTimersByTime(47_000);
    app.update(changeOptions({ timeTwoPlayers: { ...ONE_MINUTE, minutes: 5 } }));
    expect(outcome(app)?.ending).toBe('time');
    app.update(undo);
    expect(bothLeft(app)).toEqual([300, 300]);
  });

  it('is spent by the computer in small shares', async () => {
    const app = twoPlayers();
    app.update(playComputer);
    app.update(changeOptions({ timeComputer: ONE_MINUTE }));
    app.play('f5');
    await settled();
    expect(app.engine.asked[0].request.timeMs).toBe(3000);
  });
});

describe('a loss on time', () => {
  function lost() {
    const app = twoPlayers('f5', 'd6');
    vi.advanceTimersByTime(40_000);
    return app;
  }
  const LOSS = { winner: 'white', ending: 'time' };

  it('is undone by giving that turn back, with the move before it kept', () => {
    const app = lost();
    app.update(undo);
    vi.advanceTimersByTime(1000);
    expect([app.moves(), outcome(app), secondsLeft(app)]).toEqual(['f5 d6', null, 29]);
  });

  it('outlasts a reload', () => {
    expect(outcome(openApp({ device: lost().device }))).toEqual(LOSS);
  });

  it('visits with the link and the tags', () => {
    const { link, record } = sharedInView(lost());
    const receiver = openApp();
    receiver.open(makeLink(link));
    expect(outcome(receiver)).toEqual(LOSS);
    expect(record.tags).toEqual({ Result: '0-1', Termination: 'time forfeit' });
  });
});
