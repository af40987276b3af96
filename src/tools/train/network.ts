// Trains the evaluation by self-play, from random weights.
import { loadAsset } from '../../cli/assets';
import { seededRandom, type Random } from '../../engine/core/random';
import {
  KERNEL_ASSET,
  setWeights,
  startKernel,
  WEIGHTS_ASSET,
} from '../../engine/reversi/computer/kernel';
import type * as kernelSearch from '../../engine/reversi/computer/kernel-search';
import { makeWeights } from '../../engine/reversi/computer/weights';
import { readOptions, refuse } from '../options';
import { checkOut } from '../revision';
import { calibrate } from './calibration';
import { createModel, fit } from './model';
import { roundModel } from './rounding';
import { packSamples } from './samples';
import { BATCH_GAMES, CALIBRATION, SCHEDULE, TEACHER } from './schedule';
import { playGames } from './self-play';
import { cachedFile, writeAtomically } from './work-files';

/** Rounds rare weights coarsely, which shrinks the file and costs under 0.01 disc. */
const COARSENESS = 0.002;

export async function run(args: string[]): Promise<void> {
  const usual = {
    seed: 1,
    generations: SCHEDULE.length,
    out: `src/engine/assets/${WEIGHTS_ASSET}`,
  };
  const { seed, generations, out } = readOptions(args, usual, { least: -Infinity });
  if (!(generations - 1 in SCHEDULE)) refuse(`--generations takes 1 to ${SCHEDULE.length}.`);
  const folder = `.cache/training-${seed}`;
  const randomFor = (generation: number, batch: number): Random =>
    seededRandom((seed * 100 + generation) * 1000 + batch);
  const code = await loadAsset(KERNEL_ASSET);
  const [player, model] = [await startKernel(code), await createModel(code, randomFor(0, 0))];
  const earlier = checkOut(TEACHER);
  const { loadKernel } = await earlier.load<typeof kernelSearch>('computer/kernel-search.ts');
  const teacher = await loadKernel(earlier.loadAsset);
  const played: Int32Array[] = [];

  SCHEDULE.slice(0, generations).forEach((plan, index) => {
    const generation = index + 1;
    setWeights(player, roundModel(model));
    const kernel = index === 0 ? teacher : player;
    for (let batch = 1; batch <= plan.batches; batch++) {
      const games = cachedFile(`${folder}/games-${generation}-${batch}.bin`, () =>
        packSamples(playGames(kernel, BATCH_GAMES, plan, randomFor(generation, batch))),
      );
      played.push(new Int32Array(games));
    }
    const state = cachedFile(`${folder}/model-${generation}.bin`, () => {
      const batches = played.slice(-plan.memory);
      const error = fit(model, batches, plan.steps * 1e6, plan.rate, randomFor(generation, 0));
      console.error(
        `Generation ${generation}/${generations}: ${error.toFixed(2)} discs off its labels`,
      );
      return model.state;
    });
    model.state.set(new Float32Array(state));
  });
  setWeights(player, roundModel(model));
  calibrate(model, player, playGames(player, CALIBRATION.games, CALIBRATION, randomFor(0, 1)));
  writeAtomically(out, makeWeights(roundModel(model, COARSENESS)));
}
