import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createEngine } from '../../engine/cat-and-mouse/computer/engine';
import { houseStarts } from '../../engine/cat-and-mouse/rules/house-rules';
import { options } from '../../engine/cat-and-mouse/testing/positions';
import { DEFAULT_SIZE, parseSize } from '../../engine/core/notation';
import { RANDOM } from '../../engine/core/players';
import { parseMoves } from '../../engine/game-records';
import { GAMES } from '../../engine/games';
import { levelPlayer, playGame, simpleMouse } from '../../tools/opponents';
import { guidance, starsText } from '../../ui/play/character';
import { english, withTexts } from '../../ui/text/translate';
import { save } from '../games/saving';
import { achieve } from '../storing';
import { openItem } from '../navigation';
import { openApp, settled } from '../testing/harness';
import {
  changeSetup,
  chooseOpponent,
  chooseSide,
  newGame,
  nextHint,
  playMove,
  toggleRandom,
  undo,
} from './actions';
import { showMe, wayOf } from './guide';
import { rivalIn, runOf, starsOf } from './stars';

await withTexts(Promise.resolve());
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ESCAPE = 'b4-a3 c1-d2 a3-b2 d2-c3 b2-c1';
const TRAPPED = 'b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4 d2-c3';
const engine = createEngine(DEFAULT_SIZE);

const stars = (app) => starsOf(app.state().achievements, rivalIn(app.match())!).join(' ');
const said = (app) =>
  starsText(
    english,
    app.match(),
    rivalIn(app.match())!,
    app.state().achievements,
    app.state().play.earned?.stars ?? [],
  );

function small() {
  const app = openApp();
  app.update(changeSetup({ size: parseSize('4x4')! }));
  return app;
}

function play(app, moves, before = () => {}) {
  app.update(newGame());
  before();
  for (const move of parseMoves(app.match().setup, moves).value) app.update(playMove(move));
}

function against(level) {
  const app = openApp();
  app.update(chooseOpponent({ kind: 'engine', level }));
  return app;
}

/** Lets the real engine answer what has been asked, until nothing more is. */
async function answerAll(app) {
  for (let question; await settled(), (question = app.engine.asked.shift());) {
    const { kind, position, level, against } = question.request;
    question.resolve(
      kind === 'findWin'
        ? { line: engine.findWin!(position, against, options()) }
        : { choice: engine.choose(position, level, options()), degraded: false },
    );
  }
}

describe('against an opponent that plays by chance', () => {
  it('a win gives two stars, and the third in a row the last', () => {
    const app = small();
    const seen = [1, 2, 3, 4].map(() => (play(app, ESCAPE), [stars(app), said(app)]));
    expect(seen).toEqual([
      ['win alone', '2 new stars! For the third: 1 of 3 wins in a row.'],
      ['win alone', 'No new star. For the third: 2 of 3 wins in a row.'],
      ['win alone master', 'A new star! You have all three.'],
      ['win alone master', 'No new star. You have all three.'],
    ]);
  });

  it.each([
    ['a loss', TRAPPED],
    ['a game that is given up', 'b4-a3 c1-d2'],
  ])('%s ends the run', (_, moves) => {
    const app = small();
    for (const game of [ESCAPE, ESCAPE, moves, ESCAPE]) play(app, game);
    expect(said(app)).toContain('1 of 3');
  });

  it('one game is not counted again after Undo', () => {
    const app = small();
    play(app, ESCAPE);
    for (let again = 0; again < 3; again++) {
      app.update(undo);
      app.play('b2-c1');
    }
    expect([stars(app), runOf(app.state().achievements, rivalIn(app.match())!)]).toEqual([
      'win alone',
      1,
    ]);
  });

  it('a win with a hint adds nothing to the run', () => {
    const app = small();
    for (const game of [ESCAPE, ESCAPE]) play(app, game);
    play(app, ESCAPE, () => app.update(nextHint));
    expect([stars(app), said(app)]).toEqual(['win alone', expect.stringContaining('without help')]);
  });

  it.each(['Hint', 'Undo'])('%s costs the second star, also after a reload', (help) => {
    const first = small();
    play(first, 'b4-a3 c1-d2 a3-b2 d2-c3');
    if (help === 'Undo') {
      first.update(undo);
      for (const move of ['a3-b2', 'd2-c3']) first.update(playMove(first.move(move)));
    } else first.update(nextHint);
    const app = openApp({ device: first.device, tab: first.tab });
    app.play('b2-c1');
    expect([stars(app), said(app)]).toEqual(['win', expect.stringContaining('without help')]);
  });

  it('a star from before there were three is the first', () => {
    const app = openApp();
    app.update(achieve({ 'win/cat-and-mouse/mouse/random': 1 }));
    expect(stars(app)).toBe('win');
  });

  it('the cats and Reversi earn stars too', () => {
    const app = small();
    app.update(chooseSide('cats'));
    play(app, TRAPPED);
    expect(stars(app)).toBe('win alone');
    void app.open('#/reversi');
    app.update(chooseOpponent(RANDOM));
    play(app, 'd3c3b3d2e1d6d7e3f4');
    expect([app.state().game, stars(app)]).toEqual(['reversi', 'win alone']);
  });
});

describe('a card opponent', () => {
  it('gives the third star for a win in par, and not for a slower one', () => {
    const app = against('dainty');
    const inPar = engine.findWin!(app.match().board, 'dainty', options())!;
    const slower = Array.from({ length: 40 }, (_, seed) =>
      playGame(DEFAULT_SIZE, simpleMouse('random'), levelPlayer(engine, 'dainty'), seed),
    ).find(({ moves }) => moves.length % 2 === 1 && moves.length > inPar.length)!;
    for (const move of slower.moves) app.update(playMove(move));
    expect(stars(app)).toBe('win alone');
    expect(said(app)).toContain(`took ${(slower.moves.length + 1) / 2} moves, and par is 11`);
    [newGame(), nextHint, ...inPar.map(playMove)].forEach(app.update);
    expect([stars(app), said(app)]).toEqual(['win alone', expect.stringContaining('without help')]);
    app.update(newGame());
    for (const move of inPar) app.update(playMove(move));
    expect(stars(app)).toBe('win alone master');
  });

  it('is still there after a reload, and gives way when the user takes the cats', () => {
    const app = openApp({ device: against('patch').device });
    expect(app.match().players[1]).toEqual({ kind: 'engine', level: 'patch' });
    app.update(chooseSide('cats'));
    expect(app.match().players[0]).toEqual({ kind: 'engine', level: 'rules-of-thumb' });
  });
});

describe('Show me', () => {
  async function lostTo(level) {
    const app = against(level);
    while (!app.match().finish) {
      app.update(playMove(GAMES['cat-and-mouse'].legalMoves(app.match().board).at(-1)!));
      await answerAll(app);
    }
    expect(app.match().finish!.outcome.winner).toBe('cats');
    return app;
  }

  it('goes back to the last position that could be won, and leads to the win', async () => {
    const app = await lostTo('shadow');
    const lost = app.match().undoStack;
    app.update(showMe);
    await answerAll(app);
    const canBeWon = ({ before }) =>
      before.turn === 'mouse' && engine.findWin!(before, 'shadow', options()) !== null;
    expect(app.match().board).toBe(lost.findLast(canBeWon)!.before);
    while (!app.match().finish) {
      app.update(playMove(wayOf(app.state())![0] as never));
      await answerAll(app);
    }
    expect([app.match().finish!.outcome.winner, stars(app), wayOf(app.state())]).toEqual([
      'mouse',
      'win',
      undefined,
    ]);
  });

  it.each(['patch', 'shadow'])('draws only steps that are open now, against %s', (level) => {
    const rules = GAMES['cat-and-mouse'];
    let board = against(level).match().board;
    const way = engine.findWin!(board, level, options())!;
    const lines = way.flatMap((move, ply) => {
      const [before, { shapes }] = [board, guidance(english, board, way.slice(ply), false)];
      board = rules.play(board, move);
      const squares = shapes!.find((shape) => shape.kind === 'path')?.squares ?? [];
      expect(squares.filter((square) => before.cells[square])).toEqual([]);
      expect(new Set(squares).size).toBe(squares.length);
      return squares.length > 0 ? [squares] : [];
    });
    expect(lines.at(-1)!.at(-1)).toBe(way.at(-1)!.to);
  });

  it('leaves the board alone if the game could never be won', async () => {
    const app = await lostTo('perfect');
    const { board } = app.match();
    app.update(showMe);
    await answerAll(app);
    expect([app.match().board, wayOf(app.state())]).toEqual([board, null]);
  });
});

it('keeps the house rules for the next game, and counts such a game as whole', () => {
  const app = small();
  const setup = houseStarts(parseSize('4x4')!).at(-1)!;
  app.update(changeSetup(setup));
  play(app, 'c1-d2 d4-c3 a1-b2 c3-b4 b2-c3 b4-a3 c3-b4 a3-b2 d2-c3 b2-a1');
  expect([app.match().setup, stars(app)]).toEqual([setup, 'win alone']);
});

it('gives no star on a board where every move wins', () => {
  const app = openApp();
  app.update(changeSetup({ size: parseSize('4x2')! }));
  app.update(chooseSide('cats'));
  while (!app.match().finish)
    app.update(playMove(GAMES['cat-and-mouse'].legalMoves(app.match().board)[0]));
  expect([app.match().finish.outcome.winner, stars(app)]).toEqual(['cats', '']);
  expect(said(app)).toContain('cannot lose');
});

it('does not count a save that is finished three times as three wins running', async () => {
  const app = small();
  play(app, ESCAPE.replace(' b2-c1', ''));
  await save(app);
  const [saved] = await app.rows();
  for (let time = 0; time < 3; time++) {
    await openItem(app, saved);
    app.play('b2-c1');
  }
  expect([stars(app), said(app)]).toEqual(['win alone', expect.stringContaining('from a save')]);
});

it.each([
  [ESCAPE, 2],
  [TRAPPED, 0],
])('counts the game %s in a run, though it was saved on the way', async (moves, run) => {
  const app = small();
  play(app, ESCAPE);
  play(app, moves.slice(0, 11));
  await save(app);
  for (const move of moves.split(' ').slice(2)) app.update(playMove(app.move(move)));
  expect(runOf(app.state().achievements, rivalIn(app.match())!)).toBe(run);
});

it('ends a run once another opponent has moved in its game', () => {
  const app = small();
  play(app, ESCAPE);
  const rival = rivalIn(app.match())!;
  play(app, 'b4-c3 a1-b2 c3-d4');
  app.update(toggleRandom);
  app.update(playMove(app.move('c1-d2')));
  expect(runOf(app.state().achievements, rival)).toBe(0);
});

it('ends a run when the opponent is switched and the game given up', () => {
  const app = small();
  play(app, ESCAPE);
  const rival = rivalIn(app.match())!;
  play(app, 'b4-c3 a1-b2');
  app.update(toggleRandom);
  expect(runOf(app.state().achievements, rival)).toBe(1);
  app.update(newGame());
  expect(runOf(app.state().achievements, rival)).toBe(0);
});
