import { describe, expect, it } from 'vitest';
import { GAMES, positionsOf, usualSetup } from '../../engine/games';
import { makeMoves, parseMoves } from '../../engine/records/moves';
import { continued, countMoves, nodeAt } from '../../engine/tree';
import { analyse } from '../navigation';
import { MemoryStorage, openApp, settled } from '../testing/harness';
import { recentEntries } from '../../storage/recent';
import { realEngine, until } from '../testing/real-engine';
import { valuationOf } from '../values';
import * as actions from './actions';
import { chooseBrush, clearBoard, openEditor, paint, setupOf, shift } from './editor';
import { cancelSolving, rest, setEngine } from './engine';
import { analyseSetup } from './place';
import { reportOf, startReview, tryAgain } from './review';
import { analysisOf } from './state';

const MISSED_ESCAPE = 'size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-a3 a1-b2 a3-b4 b2-a3';

async function opened(address, options) {
  const app = openApp(options);
  await app.open(address);
  const analysis = () => analysisOf(app.state());
  const written = (moves) => makeMoves({ setup: analysis().tree.setup, moves });
  return {
    ...app,
    analysis,
    path: () => written(analysis().path),
    main: () => written(continued(analysis().tree)),
    recent: () => recentEntries(app.services.autosave).map(({ id }) => id),
    reviewed: () => until(app, (state) => reportOf(analysisOf(state))?.summary),
    searches: () => app.engine.asked.filter(({ listener }) => !listener.signal.aborted),
  };
}

describe('the tree', () => {
  it('keeps variations of variations, and promotes, deletes and brings them back', async () => {
    const app = await opened('#/reversi/analyse?moves=f5d6c3');
    app.update(actions.walk(-2));
    app.play('f6', 'e6', 'f4');
    app.update(actions.walk(-1));
    app.play('d6');
    expect([app.main(), countMoves(app.analysis().tree)]).toEqual(['f5d6c3', 7]);
    app.update(actions.switchVariation(-1));
    expect(app.path()).toBe('f5f6e6f4');
    app.update(actions.promote);
    expect(app.main()).toBe('f5f6e6f4');

    app.update(actions.walk(-2));
    const whole = app.analysis().tree;
    app.update(actions.deleteMove);
    expect([app.path(), app.main()]).toEqual(['f5', 'f5d6c3']);
    app.update(actions.walk(1));
    app.update(actions.undoDelete);
    expect([app.path(), app.analysis().tree]).toEqual(['f5f6', whole]);
  });

  it('is in Recent once it is added to, and stays one entry over reloads', async () => {
    const storage = { device: new MemoryStorage(), tab: new MemoryStorage() };
    const first = await opened('#/reversi/analyse?moves=f5d6c3', storage);
    first.update(actions.walk(-2));
    first.play('d6');
    first.update(actions.turnBoard);
    expect(await first.recent()).toEqual([]);
    first.update(actions.comment('Usual'));

    await opened('#/reversi/analyse', storage);
    const third = await opened('#/reversi/analyse', storage);
    expect(nodeAt(third.analysis().tree, third.analysis().path).comment).toBe('Usual');
    third.play('c4');
    expect(await third.recent()).toHaveLength(1);
  });

  it('turns to f5 with its variations and comments, which adds nothing of the user’s', async () => {
    const app = await opened('#/reversi/analyse?moves=d3c5');
    app.update(actions.turnToF5);
    expect([app.main(), await app.recent()]).toEqual(['f5d6', []]);

    await app.open('#/reversi/analyse?moves=d3c5');
    app.update(actions.walk(-1));
    app.play('c3');
    app.update(actions.comment('Diagonal'));
    app.update(actions.turnToF5);
    expect([app.main(), app.path()]).toEqual(['f5d6', 'f5f6']);
    expect(nodeAt(app.analysis().tree, app.analysis().path).comment).toBe('Diagonal');
  });
});

describe('the engine', () => {
  const answer = async (app, depth) => {
    const [{ request, resolve }] = app.searches();
    const moves = GAMES.reversi.legalMoves(request.position);
    resolve({
      values: moves.map((move) => ({ move, score: 0, proven: false, depth })),
      degraded: false,
    });
    await settled();
    return request.timeMs;
  };

  it('deepens up to its limit, keeps the deepest values, and rests in a hidden tab', async () => {
    const app = await opened('#/reversi/analyse?size=6x6');
    expect(app.searches()).toEqual([]);
    app.update(setEngine('on'));
    expect([await answer(app, 5), await answer(app, 9)]).toEqual([200, 2000]);
    app.update(rest(true));
    expect(app.searches()).toEqual([]);
    app.update(rest(false));
    expect(await answer(app, 7)).toBe(20_000);
    expect(app.searches()).toEqual([]);
    expect(valuationOf(app.state(), app.analysis().board).moves[0].depth).toBe(9);
  });

  it('shows how far a solve has come, and drops it on Cancel', async () => {
    const app = await opened('#/reversi/analyse?size=6x6');
    app.update(setEngine('solving'));
    const [{ request, listener }] = app.searches();
    listener.onProgress({ kind: 'solving', fraction: 0.4 });
    expect([request.timeMs, app.state().progress.fraction]).toEqual([Infinity, 0.4]);
    app.update(cancelSolving);
    expect([listener.signal.aborted, app.state().progress]).toEqual([true, null]);
  });

  it('gives Cat and Mouse lines that end as their values say', async () => {
    const app = await opened('#/cat-and-mouse/analyse?size=6x6', { engine: realEngine });
    app.update(setEngine('on'));
    const { board, tree } = app.analysis();
    await until(app, (state) => valuationOf(state, board)?.timeMs);
    for (const { line, plies, score } of valuationOf(app.state(), board).moves) {
      const game = { setup: tree.setup, moves: line };
      expect(parseMoves(tree.setup, makeMoves(game)).value).toHaveLength(plies);
      const { winner } = GAMES['cat-and-mouse'].outcome(positionsOf(game).at(-1));
      expect(winner).toBe(score > 0 ? 'mouse' : 'cats');
    }
  });
});

describe('a review', () => {
  it('lets the missed move be found, and keeps only that try', async () => {
    const app = await opened(`#/cat-and-mouse/analyse?${MISSED_ESCAPE}`, { engine: realEngine });
    app.update(startReview());
    await app.reviewed();
    const { side, summary } = reportOf(app.analysis());
    expect([side, summary.kind, summary.at.number]).toEqual(['mouse', 'missedWin', 5]);
    const { tree } = app.analysis();
    app.update(tryAgain(summary.at));
    app.play('b2-a3');
    expect([app.analysis().path.length, app.analysis().tree]).toEqual([4, tree]);
    app.play('b2-c1');
    expect(app.path()).toMatch(/d2-c3 b2-c1$/);
  });

  it('addresses the one who resigned, even if the board says otherwise', async () => {
    const setup = usualSetup('reversi', { rows: 4, columns: 4 });
    const game = { setup, moves: parseMoves(setup, 'b1a1').value };
    for (const [Result, loser] of [
      ['B+R', 'white'],
      ['W+R', 'black'],
    ]) {
      const app = await opened('#/reversi/analyse?size=4x4', { engine: realEngine });
      await analyse(app, { game, tags: { Result }, review: true });
      await app.reviewed();
      expect(reportOf(app.analysis()).side).toBe(loser);
    }
  });

  it('remembers which moves the recorded result is about', async () => {
    const storage = { device: new MemoryStorage(), tab: new MemoryStorage() };
    const app = await opened('#/reversi/analyse?moves=f5d6', storage);
    app.play('c3');
    const again = await opened('#/reversi/analyse', storage);
    expect([again.main(), again.analysis().recorded.length]).toEqual(['f5d6c3', 2]);
  });
});

it('sets up a position, says why one is impossible, and keeps the result in Recent', async () => {
  const app = await opened('#/cat-and-mouse/analyse?size=4x4');
  const setup = () => setupOf('cat-and-mouse', app.analysis().draft);
  const put = (piece, name) => {
    app.update(chooseBrush(piece));
    app.update(paint(app.move(name).to));
  };
  app.update(openEditor);
  app.update(clearBoard);
  expect(setup().error.code).toBe('mouseCount');
  put('mouse', 'c3');
  expect(setup().error.code).toBe('noCats');
  put('cats', 'b1');
  expect(setup().error).toEqual({ code: 'lightSquare', text: 'b1' });
  expect(app.state().place.snapshot(app.state(), 0)).toBeNull();
  app.update(shift(app.move('b1-a1')));
  app.update(analyseSetup(setup().value));
  expect(GAMES['cat-and-mouse'].boardText.make(app.scene().position)).toBe(
    '4x4 C---------M----- M',
  );
  expect(await app.recent()).toHaveLength(1);
});
