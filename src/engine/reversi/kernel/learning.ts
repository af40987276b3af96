// Stochastic gradient descent on a floating-point copy of the network, for `npm run train`. A
// training kernel never searches, so the copy uses the transposition table's memory.
import { count, discsOf, emptyBits } from './discs';
import { chosenEmbedding, describe, headFor } from './features';
import { CHANNELS, EMBEDDINGS, FEATURES, HEADS, ORIENTATIONS, TABLE, UNITS } from './layout';
import { legalSquares } from './moves';
import { DISC } from './score';

const VECTOR_BYTES = 4 * CHANNELS;
const SAMPLE_BYTES = 20;

// The model's parameters, in the order in which src/tools/train/model.ts reads them.
const MODEL_EMBEDDINGS: usize = TABLE;
const MODEL_WEIGHTS: usize = MODEL_EMBEDDINGS + EMBEDDINGS * VECTOR_BYTES;
const MODEL_BIASES: usize = MODEL_WEIGHTS + HEADS * UNITS * VECTOR_BYTES;
const MODEL_OUTPUTS: usize = MODEL_BIASES + HEADS * UNITS * 4;
const USES: usize = MODEL_OUTPUTS + HEADS * UNITS * 4;
const PACES: usize = USES + EMBEDDINGS * 4;

// Scratch space for one sample's forward and backward pass, followed by the samples.
const SUMS: usize = (PACES + EMBEDDINGS * 4 + 63) & ~63;
const POOLED: usize = SUMS + ORIENTATIONS * VECTOR_BYTES;
const POOLED_STEP: usize = POOLED + VECTOR_BYTES;
const UNIT_VALUES: usize = POOLED_STEP + VECTOR_BYTES;
const SAMPLES: usize = UNIT_VALUES + UNITS * 4;

export const modelAddress = MODEL_EMBEDDINGS;
export const samplesAddress = SAMPLES;

/** Where a channel's sum is clipped: the largest value that the integer network's bytes hold. */
const MAX_SUM: f32 = 127.0 / 24;
const POOL_SCALE: f32 = 0.25;
const POOL_CENTRE: f32 = 0.5;
const OUTPUT_DISCS: f32 = 16;
/** Errors are clipped to this size, so that one freak position cannot upset the weights. */
const MAX_ERROR_DISCS: f32 = 10;
/** Smaller errors are skipped or rounded up to this size, which is faster and equal on average. */
const SMALL_ERROR_DISCS: f32 = 4;

// @inline
function addTo(address: usize, term: f32): void {
  store<f32>(address, load<f32>(address) + term);
}

// @inline
function nudged(weights: v128, step: v128, pace: v128): v128 {
  return f32x4.add(weights, f32x4.mul(step, pace));
}

// @inline
function addScaled(target: usize, source: usize, factor: f32): void {
  const scale = f32x4.splat(factor);
  for (let at = 0; at < VECTOR_BYTES; at += 32) {
    const first = f32x4.mul(v128.load(source + at), scale);
    const second = f32x4.mul(v128.load(source + at, 16), scale);
    v128.store(target + at, f32x4.add(v128.load(target + at), first));
    v128.store(target + at, f32x4.add(v128.load(target + at, 16), second), 16);
  }
}

// @inline
function dot(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < VECTOR_BYTES; at += 32) {
    const first = f32x4.mul(v128.load(a + at), v128.load(b + at));
    const second = f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16));
    sum = f32x4.add(sum, f32x4.add(first, second));
  }
  sum = f32x4.add(sum, v128.shuffle<u32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** Computes a sample's features, and returns its number of empty squares. */
function describeSample(sample: usize): i32 {
  const own = discsOf(load<u64>(sample));
  const other = discsOf(load<u64>(sample, 8));
  const empties = count(emptyBits(own, other));
  describe(own, other, legalSquares(own, other), legalSquares(other, own), empties);
  return empties;
}

// @inline
function pool(orientation: i32, at: i32, sum: v128): void {
  v128.store(orientation * VECTOR_BYTES + at, sum, SUMS);
  const clipped = f32x4.pmin(f32x4.pmax(sum, f32x4.splat(0)), f32x4.splat(MAX_SUM));
  const share = f32x4.mul(clipped, f32x4.splat(POOL_SCALE));
  v128.store(at, f32x4.add(v128.load(at, POOLED), share), POOLED);
}

function poolEmbeddings(): void {
  for (let at = 0; at < VECTOR_BYTES; at += 16) v128.store(at, f32x4.splat(-POOL_CENTRE), POOLED);
  // Touching every embedding first lets the processor fetch them side by side.
  let touched = 0;
  for (let index = 0; index < FEATURES * ORIENTATIONS; index++) {
    const at = chosenEmbedding(0, index) * VECTOR_BYTES;
    touched |= load<i32>(at, MODEL_EMBEDDINGS) | load<i32>(at, MODEL_EMBEDDINGS + 64);
  }
  store<i32>(UNIT_VALUES, touched);
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    for (let half = 0; half < VECTOR_BYTES; half += 64) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let feature = 0; feature < FEATURES; feature++) {
        const at = chosenEmbedding(feature, orientation) * VECTOR_BYTES + half;
        a = f32x4.add(a, v128.load(at, MODEL_EMBEDDINGS));
        b = f32x4.add(b, v128.load(at, MODEL_EMBEDDINGS + 16));
        c = f32x4.add(c, v128.load(at, MODEL_EMBEDDINGS + 32));
        d = f32x4.add(d, v128.load(at, MODEL_EMBEDDINGS + 48));
      }
      pool(orientation, half, a);
      pool(orientation, half + 16, b);
      pool(orientation, half + 32, c);
      pool(orientation, half + 48, d);
    }
  }
}

function runHead(firstUnit: i32): f32 {
  let sum: f32 = 0;
  for (let index = 0; index < UNITS; index++) {
    const unit = firstUnit + index;
    const bias = load<f32>(unit << 2, MODEL_BIASES);
    let value = bias + dot(MODEL_WEIGHTS + unit * VECTOR_BYTES, POOLED);
    if (index > 0) value = (value + abs(value)) * 0.5;
    store<f32>(index << 2, value, UNIT_VALUES);
    sum += value * load<f32>(unit << 2, MODEL_OUTPUTS);
  }
  return sum * OUTPUT_DISCS;
}

function teachHead(firstUnit: i32, error: f32, rate: f32): void {
  for (let at = 0; at < VECTOR_BYTES; at += 16) v128.store(at, f32x4.splat(0), POOLED_STEP);
  let active = 0;
  for (let index = 0; index < UNITS; index++) {
    active |= i32(load<f32>(index << 2, UNIT_VALUES) != 0) << index;
  }
  for (; active; active &= active - 1) {
    const unit = firstUnit + ctz(active);
    const weights = MODEL_WEIGHTS + unit * VECTOR_BYTES;
    const blame = error * load<f32>(unit << 2, MODEL_OUTPUTS);
    addScaled(POOLED_STEP, weights, blame);
    addScaled(weights, POOLED, blame * rate);
    addTo(MODEL_BIASES + (unit << 2), blame * rate);
    const value = load<f32>(ctz(active) << 2, UNIT_VALUES);
    addTo(MODEL_OUTPUTS + (unit << 2), error * value * rate * POOL_SCALE);
  }
}

/** The gradient for four channels. It is zero for a clipped one, which had no effect. */
// @inline
function stepOf(orientation: i32, at: i32): v128 {
  const sum = v128.load(orientation * VECTOR_BYTES + at, SUMS);
  const within = v128.and(f32x4.gt(sum, f32x4.splat(0)), f32x4.lt(sum, f32x4.splat(MAX_SUM)));
  return v128.and(within, v128.load(at, POOLED_STEP));
}

function teachEmbeddings(rate: f32): void {
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    v128.store(at, f32x4.mul(v128.load(at, POOLED_STEP), f32x4.splat(rate)), POOLED_STEP);
  }
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    const a = stepOf(orientation, 0);
    const b = stepOf(orientation, 16);
    const c = stepOf(orientation, 32);
    const d = stepOf(orientation, 48);
    const e = stepOf(orientation, 64);
    const f = stepOf(orientation, 80);
    const g = stepOf(orientation, 96);
    const h = stepOf(orientation, 112);
    for (let feature = 0; feature < FEATURES; feature++) {
      const embedding = chosenEmbedding(feature, orientation);
      const pace = v128.load32_splat(embedding << 2, PACES);
      const at = MODEL_EMBEDDINGS + embedding * VECTOR_BYTES;
      v128.store(at, nudged(v128.load(at), a, pace));
      v128.store(at, nudged(v128.load(at, 16), b, pace), 16);
      v128.store(at, nudged(v128.load(at, 32), c, pace), 32);
      v128.store(at, nudged(v128.load(at, 48), d, pace), 48);
      v128.store(at, nudged(v128.load(at, 64), e, pace), 64);
      v128.store(at, nudged(v128.load(at, 80), f, pace), 80);
      v128.store(at, nudged(v128.load(at, 96), g, pace), 96);
      v128.store(at, nudged(v128.load(at, 112), h, pace), 112);
    }
  }
}

/** Counts how often the samples choose each embedding. */
export function countUses(samples: i32): void {
  for (let index = 0; index < samples; index++) {
    describeSample(SAMPLES + index * SAMPLE_BYTES);
    for (let chosen = 0; chosen < FEATURES * ORIENTATIONS; chosen++) {
      addTo(USES + (chosenEmbedding(0, chosen) << 2), 1);
    }
  }
}

/** Takes one gradient step per sample. Returns the sum of the squared errors, in discs. */
export function learn(samples: i32, embeddingRate: f32, headRate: f32): f64 {
  let squares: f64 = 0;
  for (let index = 0; index < samples; index++) {
    const sample = SAMPLES + index * SAMPLE_BYTES;
    const firstUnit = headFor(describeSample(sample)) * UNITS;
    poolEmbeddings();
    const error = f32(load<i16>(sample, 16)) / f32(DISC) - runHead(firstUnit);
    squares += error * error;
    if (abs(error) < (SMALL_ERROR_DISCS * f32((index * 157) & 255)) / 256) continue;
    const size = max(SMALL_ERROR_DISCS, min(MAX_ERROR_DISCS, abs(error)));
    const pull = copysign(size, error) / OUTPUT_DISCS;
    teachHead(firstUnit, pull, headRate);
    teachEmbeddings(embeddingRate);
  }
  return squares;
}
