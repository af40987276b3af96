// The floating-point network that training fits. It lies in the memory of its own kernel instance.
import type { Random } from '../../engine/core/random';
import { startKernel, type Kernel } from '../../engine/reversi/computer/kernel';
import { CHANNELS, EMBEDDINGS, HEADS, UNITS } from '../../engine/reversi/computer/weights';
import { SAMPLE_WORDS } from './samples';

const EMBEDDING_RATE = 0.25;
const HEAD_RATE = 0.016;
/** An embedding that is chosen more often than this, per sample, takes smaller steps. */
const COMMON = 0.03;
const CHUNK_SAMPLES = 4096;
/** To estimate `uses`, this share of the number of training samples is drawn and counted. */
const COUNTED_SHARE = 0.1;
/** The embeddings for the number of empty squares come last. */
const STAGE_EMBEDDINGS = 64;

export interface Model {
  readonly kernel: Kernel;
  /** All the arrays below as one block, to save and restore. */
  readonly state: Float32Array;
  readonly embeddings: Float32Array;
  /** The heads' weights, indexed by head, unit and channel. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
  readonly outputs: Float32Array;
  /** How often a sample chooses each embedding, on average. */
  readonly uses: Float32Array;
  /** Each embedding's share of the learning rate. */
  readonly rateScales: Float32Array;
}

/** Creates a model with small random weights, the same in every head. */
export async function createModel(code: Uint8Array<ArrayBuffer>, random: Random): Promise<Model> {
  const kernel = await startKernel(code);
  const memory = new Float32Array(kernel.memory.buffer, kernel.modelAddress.value);
  let length = 0;
  const take = (count: number): Float32Array => memory.subarray(length, (length += count));
  const parts = {
    embeddings: take(EMBEDDINGS * CHANNELS),
    weights: take(HEADS * UNITS * CHANNELS),
    biases: take(HEADS * UNITS),
    outputs: take(HEADS * UNITS),
    uses: take(EMBEDDINGS),
    rateScales: take(EMBEDDINGS),
  };
  const repeat = (target: Float32Array, period: number, value: (at: number) => number): void => {
    for (let at = 0; at < target.length; at++) target[at] = target[at - period] ?? value(at);
  };
  const within = (limit: number): number => limit * (2 * random() - 1);
  const stages = parts.embeddings.subarray(-STAGE_EMBEDDINGS * CHANNELS);
  repeat(stages, CHANNELS, () => 0.2 + within(0.1));
  repeat(parts.weights, UNITS * CHANNELS, () => within(0.3));
  repeat(parts.outputs, UNITS, (unit) => (unit === 0 ? 1 : within(0.4)));
  return { kernel, state: memory.subarray(0, length), ...parts };
}

/** Hands the kernel `count` samples drawn from the batches, a chunk at a time. */
function feed(
  { kernel }: Model,
  batches: readonly Int32Array[],
  count: number,
  random: Random,
  onChunk: (fraction: number) => void,
): void {
  const chunk = new Int32Array(kernel.memory.buffer, kernel.samplesAddress.value);
  const starts = new Int32Array(CHUNK_SAMPLES);
  const sources = new Array<Int32Array>(CHUNK_SAMPLES).fill(batches[0]);
  for (let fed = 0; fed < count; fed += CHUNK_SAMPLES) {
    // Choosing all samples before copying any lets the processor overlap their cache misses.
    for (let index = 0; index < CHUNK_SAMPLES; index++) {
      sources[index] = batches[Math.floor(random() * batches.length)];
      starts[index] = SAMPLE_WORDS * Math.floor((random() * sources[index].length) / SAMPLE_WORDS);
    }
    for (let index = 0; index < CHUNK_SAMPLES; index++) {
      for (let word = 0; word < SAMPLE_WORDS; word++) {
        chunk[index * SAMPLE_WORDS + word] = sources[index][starts[index] + word];
      }
    }
    onChunk(fed / count);
  }
}

/**
 * Takes `steps` steps, while the rates fall evenly from `firstRate` times their own to zero.
 * Returns the root mean square of the error on the way, in discs.
 */
export function fit(
  model: Model,
  batches: readonly Int32Array[],
  steps: number,
  firstRate: number,
  random: Random,
): number {
  const { kernel, uses, rateScales } = model;
  const counted = Math.ceil(steps * COUNTED_SHARE);
  uses.fill(0);
  feed(model, batches, counted, random, () => kernel.countUses(CHUNK_SAMPLES));
  for (let embedding = 0; embedding < EMBEDDINGS; embedding++) {
    uses[embedding] /= counted;
    rateScales[embedding] = 1 / Math.sqrt(1 + uses[embedding] / COMMON);
  }
  let squares = 0;
  feed(model, batches, steps, random, (fraction) => {
    const rate = firstRate * (1 - fraction);
    squares += kernel.learn(CHUNK_SAMPLES, rate * EMBEDDING_RATE, rate * HEAD_RATE);
  });
  return Math.sqrt(squares / steps);
}
