import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { MemoryStorage, openApp, settled } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { finalValues } from '../board/values';
import { canHint, intentionAt, nextHint, tryAgain } from './attempt';
import { isMissed, isSolved, nextLink, nextPuzzle } from './progress';

const GAME = 'cat-and-mouse';
const puzzles = await GAMES[GAME].loadPuzzles();
const { lessons } = await GAMES[GAME].loadCourse();

// The pauses before replies pass at once.
beforeEach(
  () => void vi.stubGlobal('setTimeout', (run, _ms, ...args) => setImmediate(run, ...args)),
);
afterEach(() => void vi.unstubAllGlobals());

async function learner(address, device = new MemoryStorage()) {
  const app = await openApp({ engine: realEngine, device });
  await app.open(address);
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
    const app = await learner(lesson('fence', 2));
    app.play('b2-c3');
    await app.reach('solved');
    expect(app.attempt().steps).toHaveLength(1);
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
    const next = ({ state }) => nextLink(state().achievements, GAME, lessons, puzzles).lesson;
    await app.solve();
    expect(next(app)).toBe('moves');
    await app.open(lesson('moves', 2));
    await app.solve();
    expect(next(await learner(`#/${GAME}/learn`, app.device))).toBe('gap');
  });

  it('leads back to an exercise that was skipped, and only then is the lesson done', async () => {
    const app = await learner(lesson('moves', 2));
    const next = () => nextLink(app.state().achievements, GAME, lessons, puzzles);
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
