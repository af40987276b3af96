// Hands the kernel the constants that `npm run train` fits for its search.
import type { Kernel } from './kernel';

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
