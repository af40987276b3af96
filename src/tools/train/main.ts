// Trains the Reversi evaluation by self-play. Each batch of games and each generation's weights
// is kept, so a second run resumes the first.
// Usage: npm run train -- [--seed N] [--generations N] [--out FILE]
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadAsset } from '../../cli/assets';
import { seededRandom, type Random } from '../../engine/random';
import {
  KERNEL_ASSET,
  setWeights,
  startKernel,
  WEIGHTS_ASSET,
  type Kernel,
} from '../../engine/reversi/computer/kernel';
import { findFamilies } from '../../engine/reversi/computer/patterns';
import { makeWeights, parseWeights } from '../../engine/reversi/computer/weights';
import { fitWeights } from './fit';
import { describeErrors } from './held-out';
import { joinSamples, packSamples } from './samples';
import { BATCH_GAMES, SCHEDULE } from './schedule';
import { playGames } from './self-play';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    generations: { type: 'string', default: String(SCHEDULE.length) },
    out: { type: 'string', default: `src/engine/assets/${WEIGHTS_ASSET}` },
  },
});
const [seed, generations] = [Number(options.seed), Number(options.generations)];
if (!Number.isInteger(seed) || !(generations - 1 in SCHEDULE)) {
  console.error(`--seed takes a whole number, and --generations one from 1 to ${SCHEDULE.length}.`);
  process.exit(2);
}
const folder = `.cache/training-${seed}`;
const code = await loadAsset(KERNEL_ASSET);
const families = findFamilies();

/** Makes a work file unless it exists. An interrupted run leaves no half of one. */
function workFile(name: string, make: () => Uint8Array | Int32Array): Uint8Array {
  const path = `${folder}/${name}.bin`;
  if (!existsSync(path)) {
    writeFileSync(`${path}.draft`, make());
    renameSync(`${path}.draft`, path);
  }
  return new Uint8Array(readFileSync(path));
}

function showProgress(generation: number, step: string): void {
  const line = `Generation ${generation + 1}/${generations}: ${step}`;
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
}

function randomFor(generation: number, batch: number): Random {
  return seededRandom((seed * 100 + generation) * 1000 + batch);
}

function playBatch(kernel: Kernel, generation: number, batch: number): Int32Array {
  const file = workFile(`games-${generation + 1}-${batch}`, () => {
    showProgress(generation, `batch ${batch}/${SCHEDULE[generation].batches}`);
    return packSamples(
      playGames(kernel, BATCH_GAMES, SCHEDULE[generation], randomFor(generation, batch)),
    );
  });
  return new Int32Array(file.buffer);
}

mkdirSync(folder, { recursive: true });
const played: Int32Array[][] = [];
let kernel = await startKernel(code);
for (const [generation, { batches, memory }] of SCHEDULE.slice(0, generations).entries()) {
  const [heldOut, ...training] = Array.from({ length: batches + 1 }, (_, batch) =>
    playBatch(kernel, generation, batch),
  );
  played.push(training);
  const weights = workFile(`weights-${generation + 1}`, () => {
    showProgress(generation, 'fitting');
    const words = joinSamples(played.slice(-memory).flat());
    return makeWeights(
      fitWeights(words, kernel, families, randomFor(generation, batches + 1)),
      families,
    );
  });
  kernel = await startKernel(code);
  setWeights(kernel, parseWeights(weights, families), families);
  showProgress(generation, `held-out error by empty squares  ${describeErrors(kernel, heldOut)}`);
  if (process.stderr.isTTY) process.stderr.write('\n');
  if (generation === generations - 1) writeFileSync(options.out, weights);
}
