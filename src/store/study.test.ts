import { describe, expect, it } from 'vitest';
import { GAMES } from '../engine/games';
import { loadAsset } from '../cli/assets';
import { makeMove } from '../engine/notation';
import { assessmentsOf, reviewProgress, summaryOf } from './reviewing';
import { isUsersTurn, shownBoard, shownOutcome, shownValues } from './state';
import { openApp, settled } from './testing/harness';
import { realEngine, until } from './testing/real-engine';

describe('walking through a game', () => {
  function walking() {
    const app = openApp();
    app.open('#/reversi?moves=f5d6c3d3');
    app.actions.walkTo(1);
    return app;
  }

  it('steps one move at a time, and ends at the game itself', () => {
    const app = walking();
    app.actions.walkBy(1);
    expect(app.moves()).toBe('f5 d6');
    app.actions.walkTo(Infinity);
    expect([app.moves(), app.state().study]).toEqual(['f5 d6 c3 d3', null]);
  });

  it('tries other moves without touching the game, and steps back onto it', () => {
    const app = walking();
    app.play('f6', 'e6');
    expect([app.moves(), app.match().undoStack.length]).toEqual(['f5 f6 e6', 4]);
    for (const step of [-1, -1, 1]) app.actions.walkBy(step);
    expect(app.moves()).toBe('f5 d6');
  });

  it('can go on from a tried line as a new game', () => {
    const app = walking();
    app.play('f6');
    app.actions.playFromHere();
    expect([app.moves(), app.state().study, app.state().previous.undoStack.length]).toEqual([
      'f5 f6',
      null,
      4,
    ]);
  });
});

it('never shows the values of an earlier position', async () => {
  const app = openApp();
  app.actions.switchGame('reversi');
  app.actions.changeOptions({ secondsTwoPlayers: null });
  app.actions.setShowValues(true);
  const [old] = app.engine.asked;
  const values = [{ move: app.move('f5'), score: 1, proven: false }];
  old.listener.onProgress({ kind: 'values', values });
  expect(shownValues(app.state())).toEqual(values);
  app.play('f5');
  old.listener.onProgress({ kind: 'values', values });
  old.resolve({ values, degraded: false });
  await settled();
  expect(shownValues(app.state())).toBeNull();
});

describe('a review', () => {
  async function reviewed(address) {
    const app = openApp({ engine: realEngine });
    app.open(address);
    app.actions.startReview();
    await until(app, (state) => reviewProgress(state) === 1);
    return app;
  }

  const MISSED_ESCAPE =
    '#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3 a1-b2 a3-b4 b2-a3';

  it('names the move with which the mouse could have escaped', async () => {
    const app = await reviewed(MISSED_ESCAPE);
    expect(summaryOf(app.state())).toMatchObject({
      kind: 'missedWin',
      at: { number: 5, best: { move: app.move('b2-c1') } },
    });
  });

  it('invents no mistake for a mouse that never had a win', async () => {
    const app = await reviewed('#/cat-and-mouse?size=4x2&moves=b4-a3 a1-b2 a3-b4 b2-a3');
    expect(summaryOf(app.state())).toEqual({ kind: 'neverWinning' });
    expect(assessmentsOf(app.state()).some(({ mistake }) => mistake)).toBe(false);
  });

  it('lets a mistake be tried again until a best move is found', async () => {
    const app = await reviewed(MISSED_ESCAPE);
    app.actions.retryMistake(4);
    app.play('b2-a3');
    expect(app.state()).toMatchObject({ objection: 'notBest', study: { retry: 'asked' } });
    app.play('b2-c1');
    expect(app.state().study.retry).toBe('found');
  });

  it('can be cancelled', () => {
    const app = openApp();
    app.open(MISSED_ESCAPE);
    app.actions.startReview();
    app.actions.cancelWork();
    expect([app.state().review, app.engine.asked[0].listener.signal.aborted]).toEqual([null, true]);
  });
});

it('a puzzle shows a wrong move failing, can be retried, and is remembered once won', async () => {
  const [puzzle] = await GAMES['cat-and-mouse'].loadPuzzles();
  const brain = await GAMES['cat-and-mouse'].loadBrain({ rows: 8, columns: 8 }, loadAsset);
  const app = openApp({ engine: realEngine });
  async function playRanked(rank) {
    const board = shownBoard(app.state());
    app.play(makeMove(board.size, brain.analyse(board, { now: () => 0 }).at(rank).move));
    await until(
      app,
      (state) =>
        (isUsersTurn(state) || shownOutcome(state)) && state.study.judgedPly > state.study.startPly,
    );
  }

  await app.actions.openPuzzle('cat-and-mouse', puzzle.id);
  await playRanked(-1);
  expect(app.state().study.slip.value).toMatchObject({ score: -1, proven: true });
  app.actions.retryPuzzle();
  expect(app.moves()).toBe(puzzle.moves);
  while (!shownOutcome(app.state())) await playRanked(0);
  expect(openApp({ device: app.device }).state().settings.solvedPuzzles).toEqual([
    `cat-and-mouse/${puzzle.id}`,
  ]);
  expect(app.match().undoStack).toEqual([]);
});
