import { describe, expect, it } from 'vitest';
import { GAMES, lastPosition, positionsOf, usualSetup } from './games';
import { pick, seededRandom } from './core/random';
import { parseMoves } from './game-records';
import { assessGame, judgeRetry, REVIEW_EFFORT, summariseReview } from './review';

const USUAL = usualSetup('reversi');
/** After f5 d6 no move is an image of another, so each can be given any value. */
const LOPSIDED = {
  ...USUAL,
  cells: lastPosition({ setup: USUAL, moves: parseMoves(USUAL, 'f5d6').value }).cells,
};

/** Plays the second legal move each turn. `12` is a proven value, `~12` an estimate. */
function assessed(turns, id = 'reversi', setup = id === 'reversi' ? LOPSIDED : usualSetup(id)) {
  const game = { setup, moves: [] };
  const known = turns.map((turn) => {
    const moves = GAMES[id].legalMoves(lastPosition(game));
    game.moves.push(moves[1]);
    return turn.split(' ').map((word, index) => ({
      move: moves[index],
      score: Number(word.replace('~', '')),
      proven: !word.startsWith('~'),
    }));
  });
  return assessGame(game, known);
}

it.each([
  ['6 4', 2, null],
  ['~2 ~-1.6', 4, 'slip'],
  ['2 0', 2, 'mistake'],
  ['2 ~-1', 3, 'mistake'],
  ['~9 ~2', 7, 'mistake'],
  ['30 10', 20, 'blunder'],
])('from %s costs %i discs, graded %s', (turn, cost, grade) => {
  expect(assessed([turn])[0]).toMatchObject({ cost, grade });
});

it('judges a resignation by where it was, not by moves that were added after it', () => {
  const assessments = assessed(['~0 ~-9', '~9 ~-12']);
  const kinds = [2, 1].map(
    (length) => summariseReview('reversi', assessments, 'black', 'white', length).kind,
  );
  expect(kinds).toEqual(['endedAhead', 'turned']);
});

it('never charges the first move, since all four are alike', () => {
  const [first] = assessed(['~1 ~0 ~1 ~1', '~2 ~2'], 'reversi', USUAL);
  expect([first.cost, first.values.map(({ score }) => score)]).toEqual([0, [-2, -2, -2, -2]]);
});

it('charges a move for what only shows after it', () => {
  const [first] = assessed(['~1 ~1', '~8 ~8']);
  expect([first.played.score, first.cost]).toEqual([-8, 9]);
});

it.each([
  [['2 -2', '2 -2', '2 -2'], 'white', 'missedWin', 3],
  [['0 -2'], 'white', 'missedDraw', 1],
  [['~0 ~0', '~2 ~2', '~-2 ~-19'], 'white', 'turned', 3],
  [['~0 ~0', '~7 ~7', '~-7 ~-19'], 'white', 'turned', 1],
  [['~-2 ~-4'], 'white', 'costliest', 1],
  [['-2 -2', '2 -4'], 'black', 'decided', 2],
  [['-2 -2'], 'white', 'neverWinning', undefined],
  [['~-5 ~-5'], 'white', 'noWinFound', undefined],
  [['~0 ~-1'], 'white', 'clean', undefined],
  [['~4 ~3'], 'white', 'clean', undefined],
  [['~0 ~-9', '~9 ~-12'], 'white', 'endedAhead', undefined],
  [['~9 ~9'], 'white', 'endedAhead', undefined],
  [['-2 -4'], undefined, 'clean', undefined],
])('sums up %j, won by %s, for black as %s', (turns, winner, kind, number) => {
  const summary = summariseReview('reversi', assessed(turns), 'black', winner);
  expect([summary.kind, summary.at?.number]).toEqual([kind, number]);
});

it.each([
  ['10 -6 10', 'best'],
  ['~4 ~-6 ~3.4', 'best'],
  ['10 -6 4', 'restores'],
  ['10 -6 -2', 'better'],
  ['20 2 8', 'better'],
  ['~4 ~-6 ~-5', 'noBetter'],
  ['10 -6 -6', 'noBetter'],
  ['10 -6 -8', 'noBetter'],
])('in %s, trying the third move is %s', (turn, verdict) => {
  const third = GAMES.reversi.legalMoves(GAMES.reversi.start(LOPSIDED))[2];
  expect(judgeRetry('reversi', assessed([turn])[0], third)).toBe(verdict);
});

async function reviewed(game, timeMs = REVIEW_EFFORT.timeMs) {
  const rules = GAMES[game.setup.game];
  const engine = await rules.loadEngine(game.setup.size, null);
  const options = { ...REVIEW_EFFORT, timeMs, now: () => 0, random: seededRandom(1) };
  const open = positionsOf(game).filter((position) => !rules.outcome(position));
  return assessGame(
    game,
    open.map((position) => engine.analyse(position, options)),
  );
}

describe('with the real engine', () => {
  it('marks a proven win that is given up on a board that is not solved exactly', async () => {
    const setup = usualSetup('cat-and-mouse', { rows: 10, columns: 10 });
    const { value: moves } = parseMoves(
      setup,
      'f10-e9 a1-b2 e9-f8 c1-d2 f8-e7 e1-f2 e7-f6 d2-c3 f6-e5 g1-h2 e5-f4 f2-e3 f4-g3 b2-a3 g3-f2 h2-g3 f2-e1',
    );
    const assessments = await reviewed({ setup, moves });
    expect(assessments[7].grade).not.toBeNull();
    expect(summariseReview(setup.game, assessments, 'cats', 'mouse').kind).toBe('missedWin');
  });

  it('shows every loser who stood level where it went, and lets nothing fade between two moves', async () => {
    const setup = usualSetup('reversi', { rows: 6, columns: 6 });
    const summaries = [];
    for (let seed = 1; seed <= 5; seed++) {
      const [random, game] = [seededRandom(seed), { setup, moves: [] }];
      while (!GAMES.reversi.outcome(lastPosition(game)))
        game.moves.push(pick(GAMES.reversi.legalMoves(lastPosition(game)), random));
      const { winner } = GAMES.reversi.outcome(lastPosition(game));
      const all = await reviewed(game, 2);
      for (const [ply, next] of all.slice(1).entries()) {
        const { side, played } = all[ply];
        // Only a proof stands against what the next position says.
        if (played.proven && !next.values.every(({ proven }) => proven)) continue;
        expect((next.side === side ? 1 : -1) * next.best.score).toBeCloseTo(played.score);
      }
      const loser = winner === 'black' ? 'white' : 'black';
      if (winner && all.some(({ side, best }) => side === loser && best.score >= 0))
        summaries.push(summariseReview('reversi', all, loser, winner).kind);
    }
    expect(summaries).not.toEqual([]);
    expect(summaries.filter((kind) => !/^missed|^turned/.test(kind))).toEqual([]);
  });
});
