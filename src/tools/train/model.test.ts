import { expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets';
import { seededRandom } from '../../engine/core/random';
import { KERNEL_ASSET, setWeights, startKernel } from '../../engine/reversi/computer/kernel';
import { DISC } from '../../engine/reversi/computer/search';
import { makeWeights, parseWeights } from '../../engine/reversi/computer/weights';
import { createModel, fit } from './model';
import { roundModel } from './rounding';
import { packSamples, type Sample } from './samples';
import { playGames } from './self-play';

const code = await loadAsset(KERNEL_ASSET);

async function play(games: number, seed: number): Promise<Sample[]> {
  const method = { depth: 2, exactFrom: 8, lambda: 1 };
  return playGames(await startKernel(code), games, method, seededRandom(seed));
}

it('plays the same games from the same seed', async () => {
  expect(await play(3, 1)).toEqual(await play(3, 1));
  expect(await play(3, 2)).not.toEqual(await play(3, 1));
});

it('learns to predict games it has not seen, and does as well in whole numbers', async () => {
  const [kernel, unseen] = [await startKernel(code), await play(60, 2)];
  const squaredError = () =>
    unseen.reduce(
      (sum, { own, other, target }) => sum + (kernel.estimate(own, other) / DISC - target) ** 2,
      0,
    );
  const untrained = squaredError();
  const model = await createModel(code, seededRandom(1));
  fit(model, [packSamples(await play(600, 1))], 60_000, 1, seededRandom(1));
  setWeights(kernel, parseWeights(makeWeights(roundModel(model))));
  expect(squaredError()).toBeLessThan(0.7 * untrained);

  const { memory, samplesAddress, learn } = model.kernel;
  new Int32Array(memory.buffer, samplesAddress.value).set(packSamples(unseen));
  expect(squaredError() / learn(unseen.length, 0, 0)).toBeCloseTo(1, 1);
});
