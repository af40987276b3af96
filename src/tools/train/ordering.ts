// Fits the endgame's move ordering: one weight at a time goes up or down while that saves nodes.
import { loadAsset } from '../../cli/assets';
import { seededRandom } from '../../engine/core/random';
import { loadKernel } from '../../engine/reversi/computer/kernel-search';
import ORDERING from '../../engine/reversi/computer/ordering.json';
import { DISC } from '../../engine/reversi/computer/search';
import {
  ORDERING_SQUARES,
  ORDERING_TERMS,
  setOrdering,
  type Ordering,
} from '../../engine/reversi/computer/kernel';
import { readOptions } from '../options';
import { samplePositions } from './self-play';
import { writeJson } from './work-files';

const OUTPUT = 'src/engine/reversi/computer/ordering.json';
const EMPTIES = [12, 13, 14, 15];
/** Terms that count many things take smaller steps. */
const STEPS: Partial<Ordering> = {
  exposedSquare: 10,
  borderDisc: 8,
  ownDisc: 4,
  estimate: 12,
  estimateBeyondNeed: 8,
};
const USUAL_STEP = 30;
/** Test windows lie up to this far from the true score, as they do inside a real solve. */
const WINDOW_SPREAD_DISCS = 12;

export async function run(args: string[]): Promise<void> {
  const { positions, passes } = readOptions(args, { positions: 800, passes: 2 });
  const kernel = await loadKernel(loadAsset);
  const random = seededRandom(1);
  const counts = Array.from({ length: positions }, (_, index) => EMPTIES[index % EMPTIES.length]);
  const problems = samplePositions(kernel, counts, random).map(({ own, other, target }) => {
    const discs = target + WINDOW_SPREAD_DISCS * (2 * random() - 1);
    return { own, other, alpha: DISC * (2 * Math.floor(discs / 2) + 1) };
  });

  /** Adds up the square roots of the node counts, so that a few large trees do not dominate. */
  function costOf(ordering: Ordering): number {
    setOrdering(kernel, ordering);
    return problems.reduce((sum, { own, other, alpha }) => {
      kernel.forget();
      kernel.restartCount();
      kernel.exceeds(own, other, alpha);
      return sum + Math.sqrt(kernel.nodeCount());
    }, 0);
  }

  let best = { ordering: ORDERING as Ordering, cost: costOf(ORDERING) };
  const firstCost = best.cost;
  function improves(term: keyof Ordering, step: number): boolean {
    const ordering = { ...best.ordering, [term]: best.ordering[term] + step };
    const cost = costOf(ordering);
    if (cost >= best.cost) return false;
    best = { ordering, cost };
    return true;
  }

  for (let pass = 1; pass <= passes; pass++) {
    for (const term of [...ORDERING_TERMS, ...ORDERING_SQUARES]) {
      let step = Math.round((STEPS[term] ?? USUAL_STEP) / pass);
      if (!improves(term, step)) step = -step;
      while (improves(term, step));
    }
    console.error(`Pass ${pass}: ${(100 * (best.cost / firstCost) ** 2).toFixed(1)}% of the nodes`);
    await writeJson(OUTPUT, best.ordering);
  }
}
