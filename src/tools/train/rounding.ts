// Turns the floating-point model into the kernel's whole numbers.
import {
  CHANNELS,
  HEAD_BYTES,
  HEADS,
  UNITS,
  type Weights,
} from '../../engine/reversi/computer/weights';
import type { Model } from './model';

// How many of the kernel's units make one of the model's.
const EMBEDDING_SCALE = 24;
const POOLED_SCALE = 4 * EMBEDDING_SCALE;
const WEIGHT_SCALE = 1024;
/** The kernel shifts out 18 bits, and is left with 32nds of a disc. The model counts 16 discs. */
const OUTPUT_SCALE = (2 ** 18 * 32 * 16) / (POOLED_SCALE * WEIGHT_SCALE);
/** The model centres the pooled channels; the kernel leaves that to the biases. */
const POOL_CENTRE = 0.5;
const STEPS = [1, 2, 3, 4, 6, 8, 12, 16];
/** Added to each embedding's uses, since a search also meets patterns that training never saw. */
const UNSEEN_USES = 0.00001;

function roundHeads({ weights, biases, outputs }: Model): Uint8Array {
  const view = new DataView(new ArrayBuffer(HEADS * HEAD_BYTES));
  for (let index = 0; index < HEADS * UNITS; index++) {
    const [start, unit] = [Math.floor(index / UNITS) * HEAD_BYTES, index % UNITS];
    let bias = biases[index] * WEIGHT_SCALE;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const weight = Math.round(weights[index * CHANNELS + channel] * WEIGHT_SCALE);
      view.setInt16(start + 4 * (UNITS * (channel >> 1) + unit) + 2 * (channel & 1), weight, true);
      bias -= POOL_CENTRE * weight;
    }
    const biasAt = start + 2 * CHANNELS * UNITS + 4 * unit;
    view.setInt32(biasAt, Math.round(bias * POOLED_SCALE), true);
    view.setInt32(biasAt + 4 * UNITS, Math.round(outputs[index] * OUTPUT_SCALE), true);
  }
  return new Uint8Array(view.buffer);
}

/**
 * An embedding's rounding error counts as often as it is used. So rare ones get coarse steps, which
 * makes the file small: one that is used `coarseness` times a sample or more keeps a step of 1.
 */
export function roundModel(model: Model, coarseness = 0): Weights {
  const embeddings = new Int8Array(model.embeddings.length);
  model.uses.forEach((uses, embedding) => {
    const wanted = Math.sqrt(coarseness / (uses + UNSEEN_USES));
    const step = STEPS.findLast((candidate) => candidate <= wanted) ?? 1;
    const limit = Math.floor(127 / step);
    for (let at = embedding * CHANNELS; at < (embedding + 1) * CHANNELS; at++) {
      const multiple = Math.round((model.embeddings[at] * EMBEDDING_SCALE) / step);
      embeddings[at] = step * Math.max(-limit, Math.min(limit, multiple));
    }
  });
  return { heads: roundHeads(model), embeddings };
}
