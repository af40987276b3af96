import { expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import { positionsOf, usualSetup } from '../../games';
import { DEFAULT_SIZE } from '../../core/notation';
import { seededRandom } from '../../core/random';
import BALANCED_OPENINGS from './balanced-openings.json';
import { createSearcher } from '../computer/engine';
import { randomOpening } from './random-opening';
import { reversi } from '../rules/rules';
import { canonicalKey } from '../rules/symmetry';

const setup = usualSetup('reversi');

it('has at least 1,000 legal openings of eight moves, which lead to different positions', () => {
  const keys = BALANCED_OPENINGS.map((_, index, { length }) => {
    const moves = randomOpening(() => (index + 0.5) / length);
    const positions = positionsOf({ setup, moves });
    expect(moves.filter((move, ply) => !reversi.refusal(positions[ply], move))).toHaveLength(8);
    expect(positions[8].turn).toBe('black');
    return canonicalKey(positions[8]);
  });
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.length).toBeGreaterThanOrEqual(1000);
});

it('gives openings that a search finds close', async () => {
  const searcher = await createSearcher(DEFAULT_SIZE, loadAsset);
  const options = { random: seededRandom(1), now: () => 0 };
  for (let count = 0; count < 30; count++) {
    const position = positionsOf({ setup, moves: randomOpening(options.random) })[8];
    expect(Math.abs(searcher.toDepth(position, 6, options).value.score)).toBeLessThan(4);
  }
});
