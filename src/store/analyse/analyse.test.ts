import { describe, expect, it, vi } from 'vitest';
import { GAMES, positionsOf, usualSetup } from '../../engine/games';
import { makeMoves, parseMoves, makeLink } from '../../engine/game-records';
import { continued, countMoves, nodeAt } from '../../engine/core/tree';
import { readRecords } from '../../engine/records/read';
import { sharedInView } from '../games/saving';
import { openRecord } from '../games/open-in-analyse';
import { flushTyping } from '../storing';
import { MemoryStorage, openApp, settled } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { valuationOf } from '../board/values';
import * as actions from './actions';
import { chooseBrush, clearBoard, openEditor, paint, resize, setupOf, shift } from './editor';
import { cancelSolving, rest, setEngine } from './engine';
import { analyseSetup } from './place';
import { cancelReview, reportOf, startReview, tryAgain } from './review';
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
    app.update(actions.undoEdit);
    expect([app.path(), app.analysis().tree]).toEqual(['f5f6', whole]);
  });

  it('undoes and redoes every kind of edit, with all typing at a move as one', async () => {
    const app = await opened('#/reversi/analyse?moves=d3c5');
    const trees = [];
    const edit = (act) => {
      trees.push(app.analysis().tree);
      act();
    };
    app.update(actions.walk(-1));
    edit(() => app.play('c3'));
    edit(() => ['D', 'Di', 'Diagonal'].forEach((text) => app.update(actions.comment(text))));
    for (const action of [actions.promote, actions.turnToF5, actions.deleteMove])
      edit(() => app.update(action));
    edit(() => app.update(actions.comment('After the deletion')));
    const last = app.analysis().tree;
    for (const tree of trees.toReversed()) {
      app.update(actions.undoEdit);
      expect(app.analysis().tree).toBe(tree);
    }
    expect([app.analysis().undoStack, await app.listed()]).toEqual([[], ['d3c5']]);
    trees.forEach(() => app.update(actions.redoEdit));
    expect(app.analysis().tree).toBe(last);
  });

  it('keeps a resigned game as it was played, with later moves as a variation', async () => {
    const storage = { device: new MemoryStorage(), tab: new MemoryStorage() };
    const setup = usualSetup('reversi');
    const moves = parseMoves(setup, 'f5d6c3d3c4').value;
    const first = await opened('#/reversi/analyse', storage);
    const game = { setup, moves: moves.slice(0, 3) };
    first.update(await openRecord(first, { game, tags: { Result: 'B+R' } }));
    first.update(actions.playLine(moves.slice(3)));
    const app = await opened('#/reversi/analyse', storage);
    expect([app.main(), app.path()]).toEqual(['f5d6c3', 'f5d6c3d3']);
    const [{ summary }] = await app.rows();
    expect(summary).toMatchObject({ moves: 'f5d6c3', annotated: true });

    app.update(actions.backToGame);
    const { tree, tags } = sharedInView(app).record;
    const { writers } = await GAMES.reversi.loadFormats();
    const pgn = writers.find(({ id }) => id === 'pgn').make(tree, tags);
    expect(pgn).toMatch(/2\. C3\s+\(2\. C3 D3 3\. C4\)\s+1-0/);
    const [{ value: read }] = await readRecords(GAMES, [{ content: pgn }]);
    expect([makeMoves(read.game), countMoves(read.tree)]).toEqual(['f5d6c3', 5]);
  });

  it('stays one row of My games over edits and reloads', async () => {
    const storage = { device: new MemoryStorage(), tab: new MemoryStorage() };
    const first = await opened('#/reversi/analyse?moves=f5d6c3', storage);
    first.update(actions.walk(-2));
    first.play('d6');
    first.update(actions.turnBoard);
    first.update(actions.comment('Usual'));
    first.update(flushTyping);

    await opened('#/reversi/analyse', storage);
    const third = await opened('#/reversi/analyse', storage);
    expect(nodeAt(third.analysis().tree, third.analysis().path).comment).toBe('Usual');
    third.play('c4');
    expect(await third.listed()).toHaveLength(1);
  });

  it('is not stored again for a step, and yet a reload comes back to that move', async () => {
    const storage = { device: new MemoryStorage(), tab: new MemoryStorage() };
    const app = await opened('#/reversi/analyse?moves=f5d6c3', storage);
    app.update(actions.walk(-2));
    app.play('f6', 'e6');
    const device = vi.spyOn(storage.device, 'setItem');
    app.update(actions.walk(-1));
    app.update(actions.switchVariation(-1));
    app.play('c3');
    expect(device).not.toHaveBeenCalled();

    const again = await opened('#/reversi/analyse', storage);
    expect([again.path(), countMoves(again.analysis().tree)]).toEqual(['f5d6c3', 5]);
    await again.open('#/reversi/analyse?moves=f5d6c3d3');
    expect((await opened('#/reversi/analyse', storage)).path()).toBe('f5d6c3d3');
  });

  it.each([
    ['reversi', 'f5d6c3', ['f6', 'e6', 'f4']],
    ['cat-and-mouse', 'd8-c7 a1-b2 c7-d6', ['g1-h2', 'c7-b6', 'e1-f2']],
  ])('shares a side line of %s as one position, in link and board', async (game, main, side) => {
    const app = await opened(`#/${game}/analyse?moves=${main}`);
    app.update(actions.walk(-2));
    app.play(...side);
    app.update(actions.walk(-1));
    const { link, record } = sharedInView(app).part;
    const { writers } = await GAMES[game].loadFormats();
    const board = writers.find(({ id }) => id === 'boardLine').make(record.tree, record.tags);
    expect(board.trim()).toBe(GAMES[game].boardText.make(app.scene().position));
    expect((await opened(makeLink(link))).scene().position).toEqual(app.scene().position);
  });

  it('turns to f5 with its variations and comments', async () => {
    const app = await opened('#/reversi/analyse?moves=d3c5');
    app.update(actions.turnToF5);
    expect([app.main(), await app.listed()]).toEqual(['f5d6', ['f5d6']]);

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
    expect([request.timeMs, app.analysis().solved]).toEqual([Infinity, 0.4]);
    app.update(cancelSolving);
    expect([listener.signal.aborted, app.analysis().solved]).toEqual([true, null]);
  });

  it('solves a Cat and Mouse position that its short search leaves open', async () => {
    // With no time to speak of, the search of a board that has no exact table proves little.
    const ask = (request, listener) =>
      realEngine.ask({ ...request, timeMs: request.timeMs === Infinity ? Infinity : 0 }, listener);
    const moves = 'f10-e9 a1-b2 e9-f8 c1-d2 f8-e7 e1-f2 e7-f6 d2-c3';
    const app = await opened(`#/cat-and-mouse/analyse?size=10x10&moves=${moves}`, {
      engine: { ask },
    });
    const valued = (state) => valuationOf(state, app.analysis().board);
    app.update(setEngine('on'));
    const first = valued(await until(app, (state) => valued(state)?.timeMs));
    expect(first.moves.some(({ proven }) => !proven)).toBe(true);
    app.update(setEngine('solving'));
    const solved = valued(await until(app, (state) => analysisOf(state).engine === 'on'));
    expect(solved.moves.map(({ score }) => score)).toEqual([1, 1, -1, -1]);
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
  it('leaves the engine its lines', async () => {
    const app = await opened(`#/cat-and-mouse/analyse?${MISSED_ESCAPE}`, { engine: realEngine });
    app.update(startReview());
    await app.reviewed();
    app.update(actions.walk(-Infinity));
    app.update(setEngine('on'));
    const valued = (state) => valuationOf(state, app.analysis().board);
    const [best] = valued(await until(app, (state) => valued(state)?.timeMs)).moves;
    expect(best.line).toHaveLength(best.plies);
  });

  it('can be cancelled, and a deeper look without losing the first', async () => {
    const app = await opened('#/reversi/analyse?moves=f5d6');
    app.update(startReview(true));
    app.update(cancelReview);
    expect(app.analysis().review.deep).toBe(false);
    app.update(cancelReview);
    expect(app.searches().filter(({ request }) => request.repeatable)).toEqual([]);
  });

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
      app.update(await openRecord(app, { game, tags: { Result } }));
      app.update(startReview());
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

it('has nothing to share of a draft in which the game is over', async () => {
  const app = await opened('#/reversi/analyse');
  app.update(openEditor);
  app.update(paint(app.move('e4').to));
  expect(sharedInView(app).record).not.toBeNull();
  for (const name of ['e4', 'd4', 'e5']) app.update(paint(app.move(name).to));
  expect([setupOf('reversi', app.analysis().draft).ok, sharedInView(app).record]).toEqual([
    true,
    null,
  ]);
});

it('sets up a position, says why one is impossible, and keeps the result', async () => {
  const app = await opened('#/cat-and-mouse/analyse?size=4x4');
  const setup = () => setupOf('cat-and-mouse', app.analysis().draft);
  const put = (piece, name) => {
    app.update(chooseBrush(piece));
    app.update(paint(app.move(name).to));
  };
  app.update(openEditor);
  app.update(clearBoard);
  expect(setup().error.code).toBe('mouseCount');
  put('mouse', 'd4');
  put('mouse', 'c3');
  expect(setup().error.code).toBe('noCats');
  put('cats', 'b1');
  expect(setup().error).toEqual({ code: 'lightSquare', text: 'b1' });
  expect(app.state().place.snapshot(app.state(), 0)).toBeNull();
  app.update(shift(app.move('b1-a1')));
  app.update(resize({ rows: 6, columns: 6 }));
  expect(app.scene().position.cells).toHaveLength(36);
  app.update(resize({ rows: 4, columns: 4 }));
  app.update(actions.turnBoard);
  app.update(analyseSetup(setup().value));
  expect(app.scene().flipped).toBe(true);
  expect(GAMES['cat-and-mouse'].boardText.make(app.scene().position)).toBe(
    '4x4 C---------M----- M',
  );
  expect(await app.listed()).toHaveLength(1);
});
