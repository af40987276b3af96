import type { AssetLoader } from '../../core/engine';
import type { Position } from '../../core/types';
import { KERNEL_ASSET, setWeights, startKernel, WEIGHTS_ASSET, type Kernel } from './kernel';
import { CERTAIN, roundsUpTo, type Round, type Search } from './search';
import { parseWeights } from './weights';

/** Once a search comes this close to the end, going all the way costs about the same. */
const ENDGAME_LEAP = 9;
/** With fewer empty squares, a selective solution saves the exact one less than it costs. */
const SELECTIVE_EMPTIES = [16, 22, 25];

/** About one position in eight enters the table. A short search is quicker in a small one. */
function tableBitsFor(nodes: number): number {
  return Math.min(30, Math.ceil(Math.log2(1024 + nodes / 8)));
}

/** The mover's discs and the opponent's. Bit 0 is a1. */
export function bitboardsOf({ cells, turn }: Position): [own: bigint, other: bigint] {
  const halves = new Uint32Array(4);
  cells.forEach((cell, square) => {
    if (cell) halves[(cell === turn ? 0 : 2) + (square >> 5)] |= 1 << (square & 31);
  });
  const [own, other] = new BigInt64Array(halves.buffer);
  return [own, other];
}

function rounds(empties: number): Round[] {
  const selective = SELECTIVE_EMPTIES.flatMap((fewest, certainty) =>
    empties >= fewest ? { depth: empties, certainty } : [],
  );
  return [
    ...roundsUpTo(Math.max(1, empties - ENDGAME_LEAP), 0),
    ...selective,
    { depth: empties, certainty: CERTAIN },
  ];
}

export function kernelSearch(kernel: Kernel): Search {
  let [own, other] = [0n, 0n];
  let nextNodes = Infinity;
  return {
    begin(position, checkTime) {
      [own, other] = bitboardsOf(position);
      kernel.restartCount();
      kernel.checkTime = checkTime;
      kernel.ageTable();
      kernel.shrinkTable(tableBitsFor(nextNodes));
      nextNodes = Infinity;
    },
    forget(nodes = Infinity) {
      kernel.forget();
      nextNodes = nodes;
    },
    rounds,
    scoreMove: (square, alpha, beta, { depth, certainty }) =>
      kernel.scoreMove(own, other, square, alpha, beta, depth, certainty),
    rememberedMove(position) {
      const square = kernel.rememberedMove(...bitboardsOf(position));
      return square < 0 ? null : square;
    },
    nodes: kernel.nodeCount,
    // Near the end most nodes need no evaluation.
    nodesPerMs: (empties) => (empties <= 20 ? 13_000 : 4000),
  };
}

export async function loadKernel(loadAsset: AssetLoader): Promise<Kernel> {
  const [kernel, file] = await Promise.all([
    loadAsset(KERNEL_ASSET).then(startKernel),
    loadAsset(WEIGHTS_ASSET),
  ]);
  setWeights(kernel, parseWeights(file));
  return kernel;
}
