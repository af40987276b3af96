import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { perft } from '../cli/perft';
import { GAMES, usualSetup } from './games';
import { makeMove, parseMove, parseSize, sameMove } from './core/notation';
import { pick, seededRandom } from './core/random';
import { GAME_IDS } from './core/types';

describe('perft', () => {
  it.each([
    ['cat-and-mouse', '8x8', [2, 14, 56, 344, 1032, 6264, 23387, 141427, 442493]],
    ['cat-and-mouse', '6x6', [2, 10, 40, 168, 418, 1730, 5917, 23818, 56361, 230511]],
    ['cat-and-mouse', '4x4', [2, 6, 13, 27, 34, 68, 134, 194, 338, 338, 478, 478]],
    ['reversi', '8x8', [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]],
  ] as const)('%s on %s matches the reference counts', (game, size, counts) => {
    const start = GAMES[game].start(usualSetup(game, parseSize(size)!));
    expect(counts.map((_, depth) => perft(start, depth + 1))).toEqual(counts);
  });
});

describe.each(GAME_IDS)('the rules of %s', (game) => {
  const rules = GAMES[game];

  it('agree with themselves throughout random games on every size', () => {
    const property = fc.property(fc.constantFrom(...rules.sizes), fc.nat(), (size, seed) => {
      const random = seededRandom(seed);
      let position = rules.start(usualSetup(game, size));
      for (;;) {
        const moves = rules.legalMoves(position);
        expect(rules.outcome(position) !== null).toBe(moves.length === 0);
        if (moves.length === 0) return;
        const move = pick(moves, random);
        expect(parseMove(size, makeMove(size, move))).toEqual(move);
        expect(rules.refusal(position, move)).toBeNull();
        const stray = { from: move.from, to: Math.floor(random() * position.cells.length) };
        expect(rules.refusal(position, stray) === null).toBe(
          moves.some((legal) => sameMove(legal, stray)),
        );
        Object.freeze(position.cells);
        position = rules.play(position, move);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
