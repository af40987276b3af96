// Fits the weights to samples by stochastic gradient descent on the squared error.
import type { Random } from '../../engine/random';
import type { Kernel } from '../../engine/reversi/computer/kernel';
import { SHAPES, type Families } from '../../engine/reversi/computer/patterns';
import {
  ANCHOR_STAGES,
  BLEND_SHARES,
  blendOf,
  MOBILITY_COUNT,
  MOBILITY_STEPS,
  MOBILITY_UNITS,
  PATTERN_UNITS,
  STAGE_COUNT,
  type Weights,
} from '../../engine/reversi/computer/weights';
import { emptiesAt, SAMPLE_WORDS, shuffleSamples, targetAt } from './samples';

const EPOCHS = 3;
// A weight is the sum of parts that learn at different rates. Those shared by all stages, and by
// both colours, let a rare arrangement profit from every time that it is seen.
const ODD_SHARED_RATE = 0.003;
const ODD_RATE = 0.004;
const EVEN_SHARED_RATE = 0.0007;
const EVEN_RATE = 0.001;
const MOBILITY_RATE = 0.004;

/** A family's parts fill one cache line: the odd anchors and their shared part, then the even. */
const PARTS = 16;
const SHARED = 7;
const EVEN = 8;

const OFFSETS = Int32Array.from(
  SHAPES.flatMap(({ groups, offset }) => groups.flat().map(() => offset)),
);
const BLENDS = Array.from({ length: STAGE_COUNT }, (_, stage) => blendOf(stage));

interface Model {
  readonly parts: Float32Array;
  readonly mobility: Float32Array;
}

/** One pass over the samples, while the rates fall evenly from `from` to `to` times their own. */
function runEpoch(
  { parts, mobility }: Model,
  words: Int32Array,
  kernel: Kernel,
  members: Int32Array,
  [from, to]: readonly number[],
): void {
  const patterns = OFFSETS.length;
  const described = new Uint16Array(
    kernel.memory.buffer,
    kernel.indicesAddress.value,
    patterns + 2,
  );
  const seen = new Int32Array(patterns);
  for (let at = 0; at < words.length; at += SAMPLE_WORDS) {
    kernel.describe(words[at], words[at + 1], words[at + 2], words[at + 3]);
    const empties = emptiesAt(words, at);
    const { anchor, nextShares } = BLENDS[empties >> 2];
    const far = nextShares / BLEND_SHARES;
    const near = 1 - far;
    const own = 2 * empties * MOBILITY_STEPS + Math.min(described[patterns], MOBILITY_STEPS - 1);
    const other =
      (2 * empties + 1) * MOBILITY_STEPS + Math.min(described[patterns + 1], MOBILITY_STEPS - 1);

    for (let i = 0; i < patterns; i++) seen[i] = members[OFFSETS[i] + described[i]];
    let estimate = mobility[own] + mobility[other];
    for (let i = 0; i < patterns; i++) {
      const odd = (seen[i] >> 1) * PARTS;
      const even = odd + EVEN;
      const sign = 1 - 2 * (seen[i] & 1);
      estimate +=
        sign * (parts[odd + SHARED] + near * parts[odd + anchor] + far * parts[odd + anchor + 1]) +
        (parts[even + SHARED] + near * parts[even + anchor] + far * parts[even + anchor + 1]);
    }

    const step = (targetAt(words, at) - estimate) * (from + ((to - from) * at) / words.length);
    mobility[own] += step * MOBILITY_RATE;
    mobility[other] += step * MOBILITY_RATE;
    for (let i = 0; i < patterns; i++) {
      const odd = (seen[i] >> 1) * PARTS;
      const even = odd + EVEN;
      const signed = step * (1 - 2 * (seen[i] & 1));
      parts[odd + SHARED] += signed * ODD_SHARED_RATE;
      parts[odd + anchor] += signed * (ODD_RATE * near);
      parts[odd + anchor + 1] += signed * (ODD_RATE * far);
      parts[even + SHARED] += step * EVEN_SHARED_RATE;
      parts[even + anchor] += step * EVEN_RATE * near;
      parts[even + anchor + 1] += step * EVEN_RATE * far;
    }
  }
}

function roundedAnchors(parts: Float32Array, first: number, limit: number): Int8Array[] {
  return ANCHOR_STAGES.map((_, anchor) =>
    new Int8Array(parts.length / PARTS).map((_, family) => {
      const at = family * PARTS + first;
      const units = Math.round((parts[at + SHARED] + parts[at + anchor]) * PATTERN_UNITS);
      return Math.max(-limit, Math.min(limit, units));
    }),
  );
}

/** Shuffles `words` in place. The kernel only reads the patterns, so its own weights do not count. */
export function fitWeights(
  words: Int32Array,
  kernel: Kernel,
  families: Families,
  random: Random,
): Weights {
  const model = {
    parts: new Float32Array(families.count * PARTS),
    mobility: new Float32Array(MOBILITY_COUNT),
  };
  shuffleSamples(words, random);
  for (let left = EPOCHS; left > 0; left--) {
    runEpoch(model, words, kernel, families.members, [left / EPOCHS, (left - 1) / EPOCHS]);
  }
  // The limits add up to what a signed byte holds.
  return {
    mobility: Int16Array.from(model.mobility, (discs) => Math.round(discs * MOBILITY_UNITS)),
    odd: roundedAnchors(model.parts, 0, 96),
    even: roundedAnchors(model.parts, EVEN, 31),
  };
}
