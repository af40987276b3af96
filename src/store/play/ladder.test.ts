import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES, usualSetup } from '../../engine/games';
import { parseSize } from '../../engine/core/notation';
import { RANDOM } from '../../engine/core/players';
import { parseMoves } from '../../engine/game-records';
import { openApp, settled } from '../testing/harness';
import { changeSetup, chooseOpponent, chooseSide, playMove, toggleRandom } from './actions';
import { adviceAfter, isUnbeatable, ladderOf, lostToUnbeatable, rungOf } from './ladder';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ESCAPE = 'b4-a3 c1-d2 a3-b2 d2-c3 b2-c1';
const TRAPPED = 'b4-c3 a1-b2 c3-d4 c1-d2 d4-c3 b2-a3 c3-d4 d2-c3';
const computer = (name) => (name === 'random' ? RANDOM : { kind: 'engine', level: name });

/** The moves are made for both sides, as if the opponent had chosen its own. */
function played(moves, opponent, { side = 'mouse', size = '4x4' } = {}) {
  const app = openApp();
  app.update(changeSetup({ size: parseSize(size) }));
  app.update(chooseOpponent(computer(opponent)));
  app.update(chooseSide(side));
  for (const move of parseMoves(app.match().setup, moves).value) app.update(playMove(move));
  return app;
}

function advice(app) {
  const given = adviceAfter(app.match());
  return (
    given &&
    [given.kind, given.computer && rungOf(given.computer), given.user].filter(Boolean).join(' ')
  );
}

describe('the advice after a game', () => {
  it.each([
    [ESCAPE, 'random', {}, 'harder nosy mouse'],
    [ESCAPE, 'hard', {}, 'harder rules-of-thumb mouse'],
    [TRAPPED, 'rules-of-thumb', { side: 'cats' }, 'harder easy cats'],
    [TRAPPED, 'perfect', { side: 'cats' }, null],
    [TRAPPED, 'rules-of-thumb', {}, 'unbeatable easy mouse'],
    [TRAPPED, 'medium', {}, null],
    ['b4-a3 a1-b2 a3-b4 b2-a3', 'rules-of-thumb', { size: '4x2' }, 'otherSize'],
    ['b4-a3 a1-b2 a3-b4 b2-a3', 'random', { size: '4x2' }, 'otherSize'],
    ['', 'random', { size: '2x8' }, 'otherSize'],
  ])('%s against %s %j is %s, whatever is pressed afterwards', (moves, opponent, how, expected) => {
    const app = played(moves, opponent, how);
    expect(advice(app)).toBe(expected);
    app.update(toggleRandom);
    expect([advice(app), advice(openApp({ device: app.device }))]).toEqual([expected, expected]);
  });

  it('is gone after a change of sides, which starts a new game', () => {
    const app = played(TRAPPED, 'easy');
    app.update(chooseSide('cats'));
    expect([app.moves(), advice(app)]).toEqual(['', null]);
  });

  it('does not call cats unbeatable that took over in mid-game', () => {
    const app = played('b4-a3 c1-d2 a3-b2 d2-c3', 'random');
    app.update(toggleRandom);
    for (const move of ['b2-a3', 'a1-b2', 'a3-b4', 'b2-a3']) app.update(playMove(app.move(move)));
    expect([app.match().finish.outcome.winner, lostToUnbeatable(app.match())]).toEqual([
      'cats',
      false,
    ]);
  });
});

describe('a win', () => {
  it('is remembered by game, side and opponent', async () => {
    const { device } = played(ESCAPE, 'medium');
    const later = openApp({ device });
    await later.sync();
    expect(later.wins()).toEqual(['cat-and-mouse/mouse/medium']);
  });

  it('does not count against an opponent who was brought in for the last move', () => {
    const app = played('b4-a3 c1-d2 a3-b2 d2-c3', 'random');
    app.update(chooseOpponent(computer('perfect')));
    app.play('b2-c1');
    expect([app.match().finish.outcome.winner, app.wins()]).toEqual(['mouse', []]);
    expect(advice(app)).toBe(null);
  });

  it('counts when another opponent came and went without a move', () => {
    const app = played('b4-a3 c1-d2', 'random');
    app.update(toggleRandom);
    app.update(toggleRandom);
    for (const move of ['a3-b2', 'd2-c3', 'b2-c1']) app.update(playMove(app.move(move)));
    expect(app.wins()).toEqual(['cat-and-mouse/mouse/random']);
  });

  it('does not count when another opponent made a move in between', () => {
    const app = played('b4-a3 c1-d2 a3-b2', 'random');
    app.update(toggleRandom);
    app.update(playMove(app.move('d2-c3')));
    app.update(toggleRandom);
    app.play('b2-c1');
    expect([app.match().finish.outcome.winner, app.wins()]).toEqual(['mouse', []]);
  });

  it('does not count against a stand-in, whose notice goes when the engine is back', async () => {
    const app = played('b4-a3', 'hard');
    const answer = async (text, degraded) => {
      app.engine.asked.at(-1).resolve({ choice: { move: app.move(text) }, degraded });
      await settled();
      return app.state().notice?.kind;
    };
    expect(await answer('c1-d2', true)).toBe('standIn');
    app.play('a3-b2');
    expect(await answer('d2-c3', false)).toBe(undefined);
    app.play('b2-c1');
    expect([app.match().finish.outcome.winner, app.wins()]).toEqual(['mouse', []]);
  });
});

it('puts the unbeatable opponents last, for every size and side', () => {
  for (const { id, sizes, sides } of Object.values(GAMES)) {
    for (const size of sizes) {
      for (const side of sides) {
        const marks = ladderOf(id, side).map((rung) =>
          isUnbeatable(usualSetup(id, size), side, rung),
        );
        expect(marks).toEqual(marks.toSorted());
      }
    }
  }
});

it('calls Random unbeatable only where no moves at all let the mouse escape', () => {
  const rules = GAMES['cat-and-mouse'];
  const canEscape = (position) =>
    rules.outcome(position)?.winner === 'mouse' ||
    rules.legalMoves(position).some((move) => canEscape(rules.play(position, move)));
  for (const size of rules.sizes.filter(({ rows, columns }) => rows * columns <= 32)) {
    const setup = usualSetup(rules.id, size);
    expect(isUnbeatable(setup, 'cats', RANDOM)).toBe(!canEscape(rules.start(setup)));
  }
});
