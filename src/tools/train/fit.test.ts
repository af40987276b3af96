import { expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets';
import { seededRandom } from '../../engine/random';
import {
  KERNEL_ASSET,
  setWeights,
  startKernel,
  type Kernel,
} from '../../engine/reversi/computer/kernel';
import { findFamilies } from '../../engine/reversi/computer/patterns';
import { DISC } from '../../engine/reversi/computer/search';
import { fitWeights } from './fit';
import { packSamples, type Sample } from './samples';
import { playGames } from './self-play';

const code = await loadAsset(KERNEL_ASSET);

async function play(games: number, seed: number): Promise<Sample[]> {
  return playGames(
    await startKernel(code),
    games,
    { depth: 2, exactFrom: 8, lambda: 1 },
    seededRandom(seed),
  );
}

function squaredError(kernel: Kernel, samples: readonly Sample[]): number {
  return samples.reduce(
    (sum, { own, other, target }) => sum + (kernel.estimate(own, other) / DISC - target) ** 2,
    0,
  );
}

it('plays the same games from the same seed', async () => {
  expect(await play(3, 1)).toEqual(await play(3, 1));
  expect(await play(3, 2)).not.toEqual(await play(3, 1));
});

it('learns from no weights at all to predict games it has not seen', async () => {
  const [kernel, families, unseen] = [await startKernel(code), findFamilies(), await play(100, 2)];
  const untrained = squaredError(kernel, unseen);
  setWeights(
    kernel,
    fitWeights(packSamples(await play(600, 1)), kernel, families, seededRandom(1)),
    families,
  );
  expect(squaredError(kernel, unseen)).toBeLessThan(0.7 * untrained);
});
