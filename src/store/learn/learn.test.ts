import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { treeOf } from '../../engine/core/tree';
import { MemoryStorage, openApp, settled } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { askEngineAgain } from '../actions';
import { achieve } from '../storing';
import { analyseAt } from '../navigation';
import { finalValues } from '../board/values';
import { canHint, gameOf, intentionAt, nextHint, replay, stepBy, tryAgain } from './attempt';
import { dayAt, resultOn, streakOn } from './daily';
import { behaviourOf } from './series';
import { isMissed, isSolved, nextLink, nextPuzzle } from './progress';

const GAME = 'cat-and-mouse';
const puzzles = await GAMES[GAME].loadPuzzles();
const { lessons } = await GAMES[GAME].loadCourse();
const catLessons = lessons.slice(lessons.findIndex(({ id }) => id === 'moves'));

// The pauses before replies pass at once.
beforeEach(
  () => void vi.stubGlobal('setTimeout', (run, _ms, ...args) => setImmediate(run, ...args)),
);
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function learner(address, device = new MemoryStorage(), tab = new MemoryStorage()) {
  const app = await openApp({ engine: realEngine, device, tab });
  await app.open(address);
  await until(app, ({ learn }) => !learn.awaited);
  const attempt = () => app.state().learn.attempt;
  const isReady = (state) => {
    const { stage, board, side, exercise } = attempt();
    return (
      stage === 'trying' && board.turn === side && (exercise.answers || finalValues(state, board))
    );
  };
  const play = (move) => app.play(makeMove(attempt().board.size, move));
  return {
    ...app,
    attempt,
    reach: (stage) => until(app, () => attempt().stage === stage),
    async slip() {
      await until(app, isReady);
      play(finalValues(app.state(), attempt().board).at(-1).move);
    },
    async solve() {
      for (;;) {
        await until(app, (state) => isReady(state) || attempt().stage === 'solved');
        if (attempt().stage === 'solved') return;
        play(intentionAt(app.state(), attempt(), attempt().board).moves[0]);
      }
    },
  };
}

const lesson = (id, step = 1) => `#/${GAME}/learn?lesson=${id}&step=${step}`;
const puzzle = (index) => `#/${GAME}?puzzle=${puzzles[index].id}`;

describe('an exercise', () => {
  it('accepts a move as good as the intended one, also before its values are in', async () => {
    const app = await learner(lesson('way', 1));
    app.play('d2-e3');
    await app.reach('solved');
    expect(app.attempt().steps).toHaveLength(1);
  });

  it.each([
    [1, 'g1-h2'],
    [2, 'b2-c3'],
    [2, 'b2-a3'],
  ])('of the fence refuses, in step %d, %s from the wrong end', async (step, move) => {
    const app = await learner(lesson('fence', step));
    app.play(move);
    await until(app, () => app.attempt().stage !== 'judging');
    expect(app.attempt().stage).toBe('slipped');
  });

  it('that asks for a trap is not solved by a move that only holds', async () => {
    const app = await learner(lesson('trap', 1));
    app.play('e3-d4');
    await until(app, () => app.attempt().stage !== 'judging');
    expect(app.attempt().stage).toBe('trying');
  });

  it('plays a slip of the cats out to the escape, and takes just that move back', async () => {
    const app = await learner(lesson('fence', 1));
    app.play('a1-b2');
    await app.slip();
    const { before } = app.attempt().steps[2];
    await until(app, () => app.scene().outcome);
    expect([app.attempt().stage, app.scene().outcome.winner]).toEqual(['slipped', 'mouse']);
    app.update(tryAgain);
    expect([app.attempt().board, app.attempt().steps.length]).toEqual([before, 2]);
  });

  it('shows no progress bar, which would hide Hint, while the board is solved', async () => {
    const app = await openApp({
      engine: {
        ask: vi.fn((_, { onProgress }) => {
          onProgress({ kind: 'solving', fraction: 0.5 });
          return new Promise(() => {});
        }),
      },
    });
    await app.open(lesson('gap', 2));
    await settled();
    expect([app.engine.ask.mock.calls.length, app.state().progress]).toEqual([1, null]);
  });

  it('takes no moves while a slip is on the board', async () => {
    const app = await learner('#/reversi/learn?lesson=corners');
    app.play('g8');
    await until(app, () => app.attempt().steps.length === 2);
    const { board } = app.attempt();
    app.play(makeMove(board.size, GAMES.reversi.legalMoves(board)[0]));
    expect([app.attempt().board, app.state().objection]).toEqual([board, null]);
  });

  it('without help gives no hint, and starts over after a slip', async () => {
    const app = await learner(lesson('test', 2));
    expect(canHint(app.attempt())).toBe(false);
    app.play('a1-b2');
    await app.slip();
    app.update(tryAgain);
    expect(app.attempt().steps).toEqual([]);
  });

  it.each([
    [lesson('fence', 99), 'advance'],
    [`#/${GAME}/learn?lesson=fence&step=two`, 'advance'],
    [lesson('nothing'), undefined],
  ])('at %s is %s', async (address, id) => {
    expect((await learner(address)).attempt()?.exercise.id).toBe(id);
  });
});

describe('progress', () => {
  it('finishes a lesson with its last exercise, and Continue then leads to the next', async () => {
    const app = await learner(lesson('moves', 1));
    const next = ({ state }) => nextLink(state().achievements, GAME, catLessons, puzzles).lesson;
    await app.solve();
    expect(next(app)).toBe('moves');
    await app.open(lesson('moves', 2));
    await app.solve();
    expect(next(await learner(`#/${GAME}/learn`, app.device))).toBe('gap');
  });

  it('leads back to an exercise that was skipped, and only then is the lesson done', async () => {
    const app = await learner(lesson('moves', 2));
    const next = () => nextLink(app.state().achievements, GAME, catLessons, puzzles);
    await app.solve();
    expect([app.attempt().following, next().lesson, next().step]).toEqual([0, 'moves', 1]);
    await app.open(lesson('moves', 1));
    await app.solve();
    expect([app.attempt().following, next().lesson]).toEqual([undefined, 'gap']);
    // Taken again, it goes through all its exercises.
    await app.open(lesson('moves', 1));
    await app.solve();
    expect(app.attempt().following).toBe(1);
  });

  it.each([
    ['a slip', (app) => app.slip().then(() => app.update(tryAgain))],
    ['a hint that shows the move', (app) => [nextHint, nextHint].forEach(app.update)],
  ])('brings a puzzle back after %s, until it is solved cleanly', async (_, stumble) => {
    const app = await learner(puzzle(0));
    await stumble(app);
    const order = [];
    for (let index = 0; order.length < 6;) {
      await app.solve();
      index = puzzles.indexOf(nextPuzzle(app.state().achievements, GAME, puzzles, index));
      order.push(index);
      await app.open(puzzle(index));
    }
    expect(order).toEqual([1, 2, 3, 0, 4, 5]);
    const { achievements } = (await learner(puzzle(0), app.device)).state();
    const count = (isSo) => puzzles.filter((one) => isSo(achievements, GAME, one)).length;
    expect([count(isSolved), count(isMissed)]).toEqual([5, 0]);
  });
});

const named = (id) => `#/${GAME}?puzzle=${id}`;
const nextOf = (app) =>
  behaviourOf(GAME, app.attempt().series).next(app.state().achievements, app.attempt()).puzzle;

describe('a solved puzzle', () => {
  it('can be stepped through, from end to end and no further', async () => {
    const app = await learner(puzzle(0));
    const start = app.scene().position;
    await app.solve();
    const { board, steps } = app.attempt();
    app.update(stepBy(-1));
    expect([app.scene().position, app.scene().outcome]).toEqual([steps.at(-1).before, null]);
    app.update(stepBy(-99));
    expect([app.scene().position, app.scene().frozen]).toEqual([start, true]);
    app.update(stepBy(99));
    expect([app.scene().position, app.scene().outcome.winner]).toEqual([board, 'mouse']);
  });

  it('changes no progress when it is tried again at once', async () => {
    const app = await learner(puzzle(0));
    [nextHint, nextHint].forEach(app.update);
    await app.solve();
    const { achievements } = app.state();
    app.update(replay);
    expect(app.attempt().steps).toEqual([]);
    await app.solve();
    expect(app.state().achievements).toBe(achievements);
  });

  it('opens in Analyse at its start, with the solution ahead', async () => {
    const app = await learner(puzzle(0));
    const start = app.scene().position;
    await app.solve();
    const game = gameOf(app.attempt());
    await analyseAt(app, game, app.attempt().exercise.game.moves.length);
    expect([app.state().place.name, app.scene().position]).toEqual(['analyse', start]);
    expect(app.state().analyse[GAME].tree).toEqual(treeOf(game));
  });
});

describe('the puzzle of the day', () => {
  const setDay = (day, hour = 12) => vi.setSystemTime(new Date(2027, 1, day, hour));
  const streak = (app) => streakOn(app.state().achievements, GAME, dayAt(Date.now()));

  it('builds a streak, which waits for today and ends with a day that is left out', async () => {
    const device = new MemoryStorage();
    const streaks = [];
    for (const day of [1, 2, 4]) {
      setDay(day);
      const app = await learner(named('today'), device);
      streaks.push(streak(app));
      await app.solve();
      streaks.push(streak(app));
    }
    expect(streaks).toEqual([0, 1, 1, 2, 0, 1]);
    const late = await learner(named('2027-02-03'), device);
    await late.solve();
    expect(streak(late)).toBe(1);
  });

  it('counts when midnight passes, and keeps its first result through a reload', async () => {
    setDay(1, 23);
    const first = await learner(named('today'));
    await first.slip();
    first.update(tryAgain);
    const app = await learner(named('2027-02-01'), first.device, first.tab);
    const { day } = app.attempt().series;
    [nextHint, nextHint, nextHint].forEach(app.update);
    setDay(2, 0);
    await app.solve();
    await app.open(named('2027-02-01'));
    await app.slip();
    const result = resultOn(app.state().achievements, GAME, day);
    expect(result).toEqual({ isSolved: true, slips: 1, hints: 1, streak: 1 });
  });

  it.each(['2027-02-03', '2026-02-30', '1969-12-31', '2027-2-1', 'easy-0', 'easy-01', 'tough-1'])(
    'does not exist as %s',
    async (id) => {
      setDay(1);
      expect((await learner(named(id))).state().notice).toEqual({ kind: 'noSuchPuzzle' });
    },
  );
});

describe('the endless puzzles', () => {
  it('follow the last stored one, and the next is ready before this one is solved', async () => {
    const app = await learner(puzzle(0));
    app.update(
      achieve(Object.fromEntries(puzzles.slice(1).map(({ id }) => [`puzzle/${GAME}/${id}`, 1]))),
    );
    for (const id of ['easy-1', 'easy-2']) {
      await until(app, ({ learn }) => learn.made?.[`puzzle ${GAME} ${id}`]);
      await app.solve();
      await app.open(named(nextOf(app)));
      expect(app.attempt().exercise.id).toBe(id);
    }
  });

  it('bring a missed one back, and go on after a reload', async () => {
    const first = await learner(named('easy-1'));
    await first.slip();
    const app = await learner(named('easy-1'), first.device, first.tab);
    expect(app.attempt().stage).toBe('slipped');
    app.update(tryAgain);
    const order = [];
    while (order.length < 5) {
      await app.solve();
      order.push(nextOf(app));
      await app.open(named(order.at(-1)));
      await until(app, ({ learn }) => learn.attempt);
    }
    expect(order).toEqual(['easy-2', 'easy-3', 'easy-4', 'easy-1', 'easy-5']);
  });

  it('say that one could not be made only once the user waits for it, and try again', async () => {
    let fails = true;
    const ask = (request, listener) =>
      fails && request.order?.id === 'easy-2'
        ? Promise.reject(new Error())
        : realEngine.ask(request, listener);
    const app = openApp({ engine: { ask } });
    await app.open(named('easy-1'));
    await until(app, ({ learn }) => learn.made?.[`puzzle ${GAME} easy-2`] === null);
    expect(app.state().stalled).toBe(false);
    await app.open(named('easy-2'));
    await until(app, ({ stalled }) => stalled);
    fails = false;
    app.update(askEngineAgain);
    const { learn } = await until(app, (state) => state.learn.attempt);
    expect(learn.attempt.exercise.id).toBe('easy-2');
  });
});
