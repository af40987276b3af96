import { describe, expect, it } from 'vitest';
import {
  levelPlayer,
  mouseWinRate,
  perfectPlayer,
  playGame,
  simpleMouse,
} from '../../../tools/opponents';
import { positionsOf } from '../../games';
import { sameMove } from '../../core/notation';
import { createEngine } from './engine';
import { definition as catAndMouse } from '../definition';
import { randomPositions, sizeOf, options } from '../testing/positions';

const size = sizeOf('8x8');
const engine = createEngine(size);

describe('the cats on 8x8', () => {
  it.each([
    ['easy', 0.63, 0.77],
    ['medium', 0.28, 0.42],
    ['hard', 0, 0.1],
  ])(
    'at level %s lose to a perfect mouse, and to a simple one %f to %f of the time',
    (level, low, high) => {
      const cats = levelPlayer(engine, level);
      expect(mouseWinRate(size, perfectPlayer(engine, 'random'), cats, 100)).toBeGreaterThanOrEqual(
        0.95,
      );
      const simple = mouseWinRate(size, simpleMouse('random'), cats, 500);
      expect(simple).toBeGreaterThanOrEqual(low);
      expect(simple).toBeLessThan(high);
    },
  );
});

describe('Hard cats', () => {
  it('slip about once a game, in many ways, and always into a long escape', () => {
    const games = 100;
    const slips = Array.from({ length: games }, (_, seed) => {
      const game = playGame(size, simpleMouse('random'), levelPlayer(engine, 'hard'), seed);
      const [moves, positions] = [game.moves, positionsOf(game)];
      return moves.flatMap((move, ply) => {
        const values = engine.analyse(positions[ply], options());
        const played = values.find((value) => sameMove(value.move, move))!;
        const slipped = positions[ply].turn === 'cats' && played.score < values[0].score;
        return slipped ? [{ plies: played.plies!, picture: positions[ply + 1].cells.join() }] : [];
      });
    }).flat();
    expect(slips.length / games).toBeGreaterThan(0.7);
    expect(slips.length / games).toBeLessThan(1.4);
    expect(Math.min(...slips.map(({ plies }) => plies))).toBeGreaterThan(12);
    expect(new Set(slips.map(({ picture }) => picture)).size).toBeGreaterThan(10);
  });
});

describe('the computer mouse', () => {
  it('beats Hard cats more often at each step from Easy to Hard', () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) =>
      mouseWinRate(size, levelPlayer(engine, level), levelPlayer(engine, 'hard'), 50),
    );
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(hard);
  });
});

describe('Perfect', () => {
  it('as mouse plays many different games against the same replies', () => {
    const [mouse, cats] = [levelPlayer(engine, 'perfect'), levelPlayer(engine, 'rules-of-thumb')];
    const games = Array.from({ length: 8 }, (_, seed) => playGame(size, mouse, cats, seed).moves);
    expect(new Set(games.map((moves) => JSON.stringify(moves))).size).toBeGreaterThanOrEqual(5);
  });

  it('wins fastest and loses slowest, on either side', () => {
    for (const position of randomPositions(size, 20)) {
      const values = engine.analyse(position, options());
      const { move } = engine.choose(position, 'perfect', options());
      expect(values.find((value) => sameMove(value.move, move))?.plies).toBe(values[0].plies);
    }
  });
});

describe('every level', () => {
  it.each(['4x2', '16x2', '4x4', '6x6', '4x14', '10x10'])(
    'plays legal moves in spoiled positions of %s',
    (text) => {
      const other = createEngine(sizeOf(text));
      for (const [seed, position] of randomPositions(sizeOf(text), 2).entries()) {
        for (const level of catAndMouse.levels) {
          const { move } = other.choose(position, level, { ...options(seed), timeMs: 0 });
          expect(catAndMouse.refusal(position, move)).toBeNull();
        }
      }
    },
  );
});
