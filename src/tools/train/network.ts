// Trains the evaluation by self-play, from random weights.
import { parseArgs } from 'node:util';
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
import { checkOut } from '../revision';
import { calibrate } from './calibration';
import { createModel, fit } from './model';
import { roundModel } from './rounding';
import { packSamples } from './samples';
import { BATCH_GAMES, CALIBRATION, SCHEDULE, TEACHER } from './schedule';
import { playGames } from './self-play';
import { workFile, writeWhole } from './work-files';

/** Keeps the file small, for less than a hundredth of a disc. See `roundModel`. */
const COARSENESS = 0.002;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: '1' },
      generations: { type: 'string', default: String(SCHEDULE.length) },
      out: { type: 'string', default: `src/engine/assets/${WEIGHTS_ASSET}` },
    },
  });
  const [seed, generations] = [Number(values.seed), Number(values.generations)];
  if (!Number.isInteger(seed) || !(generations - 1 in SCHEDULE)) {
    throw new Error(
      `--seed takes a whole number, and --generations one from 1 to ${SCHEDULE.length}.`,
    );
  }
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
    for (let batch = 1; batch <= plan.batches; batch++) {
      const games = workFile(`${folder}/games-${generation}-${batch}.bin`, () =>
        packSamples(
          playGames(
            index === 0 ? teacher : player,
            BATCH_GAMES,
            plan,
            randomFor(generation, batch),
          ),
        ),
      );
      played.push(new Int32Array(games));
    }
    const state = workFile(`${folder}/model-${generation}.bin`, () => {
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
  writeWhole(values.out, makeWeights(roundModel(model, COARSENESS)));
}
