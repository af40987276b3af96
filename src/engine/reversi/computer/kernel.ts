// Starts the WebAssembly kernel, and hands it the patterns and their weights.
import { SHAPES, type Families } from './patterns';
import { ANCHOR_STAGES, BLEND_SHARES, blendOf, STAGE_COUNT, type Weights } from './weights';

export const KERNEL_ASSET = 'reversi-kernel.wasm';
export const WEIGHTS_ASSET = 'reversi-weights.bin';

/** The exports of `../kernel/index.ts`, where they are explained. */
interface KernelExports {
  readonly memory: WebAssembly.Memory;
  readonly indicesAddress: { readonly value: number };
  readonly mobilityAddress: { readonly value: number };
  readonly scratchAddress: { readonly value: number };
  readonly weightsPerStage: { readonly value: number };
  addPatternSquare(pattern: number, square: number, placeValue: number): void;
  setGroupOffset(group: number, firstWeight: number): void;
  blendStage(stage: number, a: number, aShare: number, b: number, bShare: number): void;
  moves(own: bigint, other: bigint): bigint;
  flips(own: bigint, other: bigint, square: number): bigint;
  estimate(own: bigint, other: bigint): number;
  describe(ownLow: number, ownHigh: number, otherLow: number, otherHigh: number): void;
  scorePosition(own: bigint, other: bigint, depth: number, certainty: number): number;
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
  nodeCount(): number;
  restartCount(): void;
  ageTable(): void;
  forget(): void;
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
  definePatterns(kernel);
  return kernel;
}

function definePatterns(kernel: Kernel): void {
  const groups = SHAPES.flatMap(({ groups, offset }) =>
    groups.map((patterns) => ({ patterns, offset })),
  );
  groups.forEach(({ patterns, offset }, group) => {
    kernel.setGroupOffset(group, offset);
    patterns.forEach((pattern, turn) => {
      pattern.forEach((square, place) =>
        kernel.addPatternSquare(4 * group + turn, square, 3 ** place),
      );
    });
  });
}

function spreadOverIndices(
  target: Int8Array,
  odd: Int8Array,
  even: Int8Array,
  members: Int32Array,
): void {
  for (let index = 0; index < members.length; index++) {
    const family = members[index] >> 1;
    target[index] = even[family] + odd[family] * (1 - 2 * (members[index] & 1));
  }
}

/** Must come before the first search, whose table it borrows. */
export function setWeights(kernel: Kernel, weights: Weights, { members }: Families): void {
  const { buffer } = kernel.memory;
  new Int16Array(buffer, kernel.mobilityAddress.value).set(weights.mobility);
  const length = kernel.weightsPerStage.value;
  const anchors = ANCHOR_STAGES.map(
    (_, anchor) => new Int8Array(buffer, kernel.scratchAddress.value + anchor * length, length),
  );
  anchors.forEach((target, anchor) => {
    spreadOverIndices(target, weights.odd[anchor], weights.even[anchor], members);
  });
  for (let stage = 0; stage < STAGE_COUNT; stage++) {
    const { anchor, nextShares } = blendOf(stage);
    const [from, to] = anchors.slice(anchor).map(({ byteOffset }) => byteOffset);
    kernel.blendStage(stage, from, BLEND_SHARES - nextShares, to, nextShares);
  }
  for (const anchor of anchors) anchor.fill(0);
}
