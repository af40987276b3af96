import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../engine/games';
import { makeMove, parseSquare } from '../../engine/core/notation';
import { PERSON } from '../../engine/core/players';
import { askEngineAgain, changeSettings, showDialog } from '../actions';
import { tryMove, press } from '../board/input';
import { playFrom } from '../navigation';
import { openApp, settled } from '../testing/harness';
import { until } from '../testing/real-engine';
import {
  changeOptions,
  changeSetup,
  chooseOpponent,
  chooseSide,
  newGame,
  playComputer,
  redo,
  toggleRandom,
  undo,
} from './actions';
import { canUndo, gameOf } from './state';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function againstStrategy() {
  const app = openApp();
  app.update(toggleRandom);
  return app;
}

describe('a move', () => {
  it('is answered by the random cats at once', async () => {
    const app = openApp();
    app.play('d8-c7');
    await settled();
    expect(app.moves()).toMatch(/^d8-c7 [aceg]1-[bdfh]2$/);
  });

  it('gets each legal reply equally often, not each cat', async () => {
    const app = openApp({ seed: 5 });
    const counts = new Map(
      GAMES['cat-and-mouse']
        .legalMoves({ ...app.match().board, turn: 'cats' })
        .map((move) => [makeMove({ rows: 8, columns: 8 }, move), 0]),
    );
    for (let game = 0; game < 1400; game++) {
      app.play('d8-c7');
      await settled();
      const reply = app.moves().split(' ')[1];
      counts.set(reply, counts.get(reply) + 1);
      app.update(undo);
    }
    expect(counts.size).toBe(7);
    for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(45);
  });

  it.each([
    [['a1'], 'notYourPiece'],
    [['d7'], 'notDiagonal'],
    [['d8', 'd7'], 'notDiagonal'],
    [['d8', 'b6'], 'tooFar'],
  ])('on %j is refused as %s', (squares, objection) => {
    const app = openApp();
    const { board } = app.match();
    for (const name of squares) app.update(press(parseSquare(board.size, name)));
    expect(app.state().objection).toBe(objection);
    expect(app.match().board).toBe(board);
  });

  it('of the mouse takes one press on its target', () => {
    const app = openApp();
    app.update(press(app.move('c7').to));
    expect(app.moves()).toBe('d8-c7');
  });

  it('of a cat needs a pick, which a second press takes back', () => {
    const app = openApp();
    app.open('#/cat-and-mouse?moves=d8-c7');
    for (const name of ['a1', 'a1', 'b2']) app.update(press(app.move(name).to));
    expect([app.moves(), app.state().objection]).toEqual(['d8-c7', 'pickPiece']);
  });

  it('that drops a cat on another cat is explained', () => {
    const app = openApp();
    app.open('#/cat-and-mouse?moves=d8-c7 a1-b2 c7-b6');
    app.update(tryMove(app.move('c1-b2')));
    expect(app.state().objection).toBe('occupied');
  });

  it('can be begun while the cats are still thinking', async () => {
    const app = againstStrategy();
    app.play('d8-c7', 'c7-b6');
    expect(app.state().objection).toBe('notYourTurn');
    await app.answer('a1-b2');
    app.update(press(app.move('b6').to));
    expect(app.moves()).toBe('d8-c7 a1-b2 c7-b6');
  });

  it('with the other player’s keys is refused, unless the keys are shared', () => {
    const app = openApp();
    app.open('#/reversi');
    app.update(press(app.move('f5').to, 'white'));
    expect(app.state().objection).toBe('wrongKeys');
    app.update(changeSettings({ splitKeys: false }));
    app.update(press(app.move('f5').to, 'white'));
    expect(app.moves()).toBe('f5');
  });
});

describe('undo and redo', () => {
  it('take a move together with its reply, back to the start and forward again', async () => {
    const app = againstStrategy();
    app.play('d8-c7');
    await app.answer('a1-b2');
    app.play('c7-d6');
    await app.answer('c1-d2');
    app.update(undo);
    expect(app.moves()).toBe('d8-c7 a1-b2');
    app.update(undo);
    expect([app.moves(), canUndo(app.match())]).toEqual(['', false]);
    app.update(redo);
    app.update(redo);
    expect([app.moves(), app.match().redoStack.length > 0]).toEqual([
      'd8-c7 a1-b2 c7-d6 c1-d2',
      false,
    ]);
  });

  it('take back a winning move, which had no reply', () => {
    const app = openApp();
    app.open('#/cat-and-mouse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3');
    app.play('b2-c1');
    expect(app.match().finish.outcome).toEqual({ winner: 'mouse', ending: 'escaped' });
    app.update(undo);
    expect(app.moves()).toBe('b4-a3 c1-d2 a3-b2 d2-c3');
  });

  it('leave the computer’s opening move when the user plays the cats', async () => {
    const app = openApp();
    app.update(chooseSide('cats'));
    await settled();
    expect([app.match().undoStack.length, canUndo(app.match())]).toEqual([1, false]);
  });

  it('take one move at a time between two players', () => {
    const app = openApp();
    app.update(chooseOpponent(PERSON));
    app.play('d8-c7', 'a1-b2');
    app.update(undo);
    expect(app.moves()).toBe('d8-c7');
  });

  it('return to the user’s last turn across a pass', () => {
    const app = openApp();
    app.open('#/reversi?moves=d3c3b3b2f5a3a1c1e3');
    expect(
      app
        .match()
        .undoStack.slice(-2)
        .map((step) => step.before.turn),
    ).toEqual(['white', 'white']);
    app.update(playFrom(gameOf(app.match()), 'black'));
    app.update(undo);
    expect(app.moves()).toBe('d3 c3 b3 b2 f5 a3');
  });
});

describe('a late answer', () => {
  it.each([
    ['undo', undo],
    ['a new game', newGame()],
  ])('is dropped after %s, and the next move is answered', async (_, interrupt) => {
    const app = againstStrategy();
    app.play('d8-c7');
    const [old] = app.engine.asked;
    app.update(interrupt);
    expect(old.listener.signal.aborted).toBe(true);
    app.play('d8-c7');
    await app.answer('a1-b2', old);
    expect(app.moves()).toBe('d8-c7');
    await app.answer('g1-h2');
    expect(app.moves()).toBe('d8-c7 g1-h2');
  });

  it('is dropped after the toggle, and the new opponent answers once', async () => {
    const app = againstStrategy();
    app.play('d8-c7');
    app.update(toggleRandom);
    await app.answer('a1-b2');
    expect(app.match().undoStack).toHaveLength(2);
  });
});

describe('the engine', () => {
  it.each([
    ['fails', (app) => (app.engine.asked[0].reject(new Error('gone')), settled())],
    ['answers with an illegal move', (app) => app.answer('a1-a2')],
  ])('is logged, and can be asked again, after it %s', async (_, misbehave) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const app = againstStrategy();
    app.play('d8-c7');
    await misbehave(app);
    expect([app.state().stalled, app.moves()]).toEqual([true, 'd8-c7']);
    expect(log).toHaveBeenCalledWith(expect.any(Error));
    log.mockRestore();
    app.update(askEngineAgain);
    await app.answer('a1-b2');
    expect(app.moves()).toBe('d8-c7 a1-b2');
  });

  it('lets the user see their flips before it plays Reversi', async () => {
    const app = openApp();
    app.open('#/reversi');
    app.update(playComputer);
    app.play('f5');
    await app.answer('d6');
    expect(app.moves()).toBe('f5');
    await vi.advanceTimersByTimeAsync(1000);
    expect(app.moves()).toBe('f5 d6');
  });
});

it('keeps each game and its toggle while the other is played', async () => {
  const app = openApp();
  app.play('d8-c7');
  await settled();
  const moves = app.moves();
  app.open('#/reversi');
  expect(app.match().options.computer.kind).toBe('engine');
  app.play('f5');
  app.open('#/cat-and-mouse');
  expect([app.moves(), app.match().players[1].kind]).toEqual([moves, 'random']);
});

it('lets the computer wait while the options are open', async () => {
  const app = openApp();
  app.update(showDialog('options'));
  app.update(chooseSide('cats'));
  await settled();
  expect(app.moves()).toBe('');
  app.update(showDialog(null));
  await settled();
  expect(app.moves()).toMatch(/^d8-/);
});

it.each([
  ['first=white', 'white'],
  ['board=OX-------------- O', 'black'],
])('starts a new game after %s with %s', (query, first) => {
  const app = openApp();
  app.open(`#/reversi?${query}`);
  app.update(newGame());
  expect(app.match().board.turn).toBe(first);
});

describe('Previous game', () => {
  it('is the game that the user played, after a double click on New game as the cats', async () => {
    const app = openApp();
    app.update(chooseSide('cats'));
    await settled();
    app.play('a1-b2');
    const { id } = app.match();
    for (let click = 0; click < 2; click++) {
      app.update(newGame());
      await settled();
    }
    expect(app.state().play.previous.id).toBe(id);
  });

  it('keeps the game when sides are changed, in which the computer plays no move of the user’s', async () => {
    const app = openApp();
    app.play('d8-c7');
    await settled();
    const before = app.match();
    app.update(chooseSide('cats'));
    await settled();
    expect(app.match().undoStack).toHaveLength(1);
    expect(app.state().play.previous).toBe(before);
  });
});

it.each(['d8-c7', 'd8-c7 a1-b2', 'd8-c7 a1-b2 c7-b6'])(
  'shows a link to %s exactly, and gives the receiver the move',
  async (moves) => {
    const app = openApp();
    app.open(`#/cat-and-mouse?moves=${moves}`);
    await settled();
    expect(app.moves()).toBe(moves);
    expect(app.scene().away).not.toBe(app.scene().position.turn);
  },
);

it('returns to a position that is being practised, until the user leaves it', async () => {
  const app = openApp();
  app.open('#/cat-and-mouse?moves=d8-c7 a1-b2');
  app.update(playFrom(gameOf(app.match()), 'mouse', true));
  expect(canUndo(app.match())).toBe(false);
  app.play('c7-d6');
  await settled();
  app.update(newGame());
  expect(app.moves()).toBe('d8-c7 a1-b2');
  app.update(changeSetup({}));
  app.update(newGame());
  expect(app.moves()).toBe('');
});

it('starts each Reversi game from another opening when asked, which cannot be undone', async () => {
  const app = openApp({ seed: 1 });
  app.open('#/reversi');
  app.update(changeOptions({ randomOpening: true }));
  const openings = new Set();
  for (let game = 0; game < 3; game++) {
    app.update(newGame());
    await until(app, () => app.match().undoStack.length === 8);
    openings.add(app.moves());
  }
  expect([openings.size, canUndo(app.match()), app.state().play.previous]).toEqual([
    3,
    false,
    null,
  ]);
  app.open('#/reversi?size=8x8');
  await settled();
  expect(app.moves()).toBe('');
});
