// Starts the WebAssembly kernel, and hands it the weights and constants that `npm run train` fits.
import MARGINS from './margins.json';
import ORDERING from './ordering.json';
import type { Weights } from './weights';

export const KERNEL_ASSET = 'reversi-kernel.wasm';
export const WEIGHTS_ASSET = 'reversi-weights.bin';

/** In the order in which ../kernel/priority.ts reads them. */
export const ORDERING_TERMS = [
  'cornerReply',
  'xSquareReply',
  'exposedSquare',
  'borderDisc',
  'ownDisc',
  'oddQuadrant',
  'estimate',
  'estimateBeyondNeed',
] as const;
/** One square of each symmetry class. The four centre squares are never played. */
export const ORDERING_SQUARES = ['a1', 'b1', 'c1', 'd1', 'b2', 'c2', 'd2', 'c3', 'd3'] as const;

export type Ordering = Record<(typeof ORDERING_TERMS | typeof ORDERING_SQUARES)[number], number>;

/**
 * ProbCut margins: the usual error of a shallow search against a deep one, in 32nds of a disc. An
 * index past the end of a list takes its last entry.
 */
export interface Margins {
  /** The margin for each stage of the game, indexed by `empties >> 3`. */
  readonly byStage: readonly number[];
  /** A percentage that scales the margin, for each depth from 1. */
  readonly byDepth: readonly number[];
  /** The margin for a search to the end of the game. */
  readonly toTheEnd: number;
}

/** The exports of `../kernel/index.ts`, where they are explained. */
interface KernelExports {
  readonly memory: WebAssembly.Memory;
  readonly headsAddress: { readonly value: number };
  readonly embeddingsAddress: { readonly value: number };
  readonly orderingAddress: { readonly value: number };
  readonly squarePrioritiesAddress: { readonly value: number };
  readonly deviationsAddress: { readonly value: number };
  readonly modelAddress: { readonly value: number };
  readonly samplesAddress: { readonly value: number };
  moves(own: bigint, other: bigint): bigint;
  flips(own: bigint, other: bigint, square: number): bigint;
  estimate(own: bigint, other: bigint): number;
  countUses(samples: number): void;
  learn(samples: number, embeddingRate: number, headRate: number): number;
  scorePosition(own: bigint, other: bigint, depth: number, certainty: number): number;
  exceeds(own: bigint, other: bigint, alpha: number): number;
  scoreMove(
    own: bigint,
    other: bigint,
    square: number,
    alpha: number,
    beta: number,
    depth: number,
    certainty: number,
  ): number;
  rememberedMove(own: bigint, other: bigint): number;
  shallowDepth(depth: number, empties: number): number;
  nodeCount(): number;
  restartCount(): void;
  ageTable(): void;
  forget(): void;
  forgetEstimates(): void;
  shrinkTable(bits: number): void;
}

export interface Kernel extends KernelExports {
  /** The kernel calls this every few thousand positions. */
  checkTime: () => void;
}

/** Until it is given weights, the kernel estimates every unfinished position as even. */
export async function startKernel(code: Uint8Array<ArrayBuffer>): Promise<Kernel> {
  const imports = { nodes: { checkTime: () => kernel.checkTime() } };
  const { instance } = await WebAssembly.instantiate(code, imports);
  const kernel: Kernel = { ...(instance.exports as unknown as KernelExports), checkTime() {} };
  setOrdering(kernel, ORDERING);
  setMargins(kernel, MARGINS);
  return kernel;
}

export function setWeights(kernel: Kernel, { heads, embeddings }: Weights): void {
  new Uint8Array(kernel.memory.buffer).set(heads, kernel.headsAddress.value);
  new Int8Array(kernel.memory.buffer).set(embeddings, kernel.embeddingsAddress.value);
  kernel.forgetEstimates();
}

export function setOrdering(kernel: Kernel, ordering: Ordering): void {
  const { buffer } = kernel.memory;
  new Int32Array(buffer, kernel.orderingAddress.value).set(
    ORDERING_TERMS.map((term) => ordering[term]),
  );
  const priorities = new Int32Array(buffer, kernel.squarePrioritiesAddress.value, 64);
  priorities.forEach((_, square) => {
    const [row, column] = [square >> 3, square & 7].map((line) => Math.min(line, 7 - line)).sort();
    const name = ORDERING_SQUARES.find((known) => known === `${'abcd'[column]}${row + 1}`);
    priorities[square] = name ? ordering[name] : 0;
  });
}

export function setMargins(kernel: Kernel, { byStage, byDepth, toTheEnd }: Margins): void {
  const deviations = new Uint16Array(kernel.memory.buffer, kernel.deviationsAddress.value, 64 * 64);
  const entry = (list: readonly number[], index: number): number =>
    list[Math.min(index, list.length - 1)];
  for (let empties = 1; empties < 64; empties++) {
    for (let depth = 1; depth < empties; depth++) {
      const percent = entry(byDepth, depth - 1);
      deviations[empties * 64 + depth] = (entry(byStage, empties >> 3) * percent) / 100;
    }
    deviations[empties * 64 + empties] = toTheEnd;
  }
}
