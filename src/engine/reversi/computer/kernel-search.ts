// Implements `Search` for the 8×8 board with the WebAssembly kernel.
import type { AssetLoader } from '../../core/engine';
import type { Position } from '../../core/types';
import { KERNEL_ASSET, setWeights, startKernel, WEIGHTS_ASSET, type Kernel } from './kernel';
import { CERTAIN, roundsUpTo, type Round, type Search } from './search';
import { parseWeights } from './weights';

/** Within this many plies of the end, searching to the very end costs about the same. */
const ENDGAME_LEAP = 9;
/** For certainty 0, 1 and 2: the fewest empty squares at which a selective solve pays off. */
const SELECTIVE_EMPTIES = [16, 22, 25];

/** Sizes the hash table, as a small one is faster. About one node in eight is stored. */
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
    // Endgames run faster, because most of their nodes need no evaluation.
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
