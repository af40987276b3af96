// Reads and writes the network's weight file. docs/reversi-engine.md describes its layout.

// The network's shape, as in ../kernel/layout.ts.
export const EMBEDDINGS = 49_662;
export const CHANNELS = 32;
export const HEADS = 16;
export const UNITS = 16;
export const HEAD_BYTES: number = UNITS * (2 * CHANNELS + 4 + 4);

/** The network's weights, in the byte layout of the kernel's memory. */
export interface Weights {
  readonly heads: Uint8Array;
  readonly embeddings: Int8Array;
}

const STEPS_AT = HEADS * HEAD_BYTES;
const VALUES_AT = STEPS_AT + EMBEDDINGS;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}

/** The non-zero embeddings in file order: sorted by rounding step, which compresses best. */
function storedOrder(steps: Uint8Array): number[] {
  const byStep: number[][] = [];
  steps.forEach((step, embedding) => (byStep[step] ??= []).push(embedding));
  return byStep.slice(1).flat();
}

export function makeWeights({ heads, embeddings }: Weights): Uint8Array {
  const valuesOf = (embedding: number): Int8Array =>
    embeddings.subarray(embedding * CHANNELS, (embedding + 1) * CHANNELS);
  const steps = Uint8Array.from({ length: EMBEDDINGS }, (_, embedding) =>
    valuesOf(embedding).reduce(commonDivisor, 0),
  );
  const order = storedOrder(steps);
  const file = new Uint8Array(VALUES_AT + order.length * CHANNELS);
  file.set(heads);
  file.set(steps, STEPS_AT);
  order.forEach((embedding, place) => {
    const multiples = valuesOf(embedding).map((value) => value / steps[embedding]);
    file.set(multiples, VALUES_AT + place * CHANNELS);
  });
  return file;
}

export function parseWeights(file: Uint8Array): Weights {
  const steps = file.subarray(STEPS_AT, VALUES_AT);
  const order = storedOrder(steps);
  if (file.length !== VALUES_AT + order.length * CHANNELS) {
    throw new Error('The weights do not fit the network.');
  }
  const embeddings = new Int8Array(EMBEDDINGS * CHANNELS);
  order.forEach((embedding, place) => {
    const [from, to] = [VALUES_AT + place * CHANNELS, embedding * CHANNELS];
    for (let channel = 0; channel < CHANNELS; channel++) {
      embeddings[to + channel] = file[from + channel] * steps[embedding];
    }
  });
  return { heads: file.subarray(0, STEPS_AT), embeddings };
}
