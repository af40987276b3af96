// Starts the WebAssembly kernel, and hands it the weights.
import MARGINS from './margins.json';
import ORDERING from './ordering.json';
import { setMargins, setOrdering } from './tuning';
import type { Weights } from './weights';

export const KERNEL_ASSET = 'reversi-kernel.wasm';
export const WEIGHTS_ASSET = 'reversi-weights.bin';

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
