import { parseArgs } from 'node:util';
import type { Reason } from '../../engine/cat-and-mouse/reasons';
import { withBlocking } from '../../engine/cat-and-mouse/strategy';
import { catWeights, type Weights } from '../../engine/cat-and-mouse/weights';
import { hasSize, GAMES } from '../../engine/games';
import { parseSize } from '../../engine/notation';
import { seededRandom, type Random } from '../../engine/random';
import type { Size } from '../../engine/types';
import { createMistakeCounter, type MistakeCounter } from './walk';

const USAGE = 'Usage: npm run tune -- SIZE... [--seed N] [--steps N] [--fresh]';
const MAX_WEIGHT = 30;
/** A point of weight costs this share of a mistake, so small weights win among flawless ones. */
const WEIGHT_COST = 0.004;
const [HOT, COLD] = [0.3, 0.003];

function mutate(weights: readonly number[], random: Random): number[] {
  const scale = random() < 0.3 ? 0.7 + random() * 0.6 : 1;
  return weights.map((weight) => {
    const nudge = random() < 0.35 ? (random() - 0.5) * 2 * (1 + random() * 3) : 0;
    return Math.max(1, Math.min(MAX_WEIGHT, Math.round(weight * scale + nudge)));
  });
}

/** Simulated annealing, from `start`, toward no mistakes on any of the sizes. */
function anneal(
  sizes: readonly Size[],
  start: Weights,
  steps: number,
  random: Random,
): { weights: Weights; mistakes: number } {
  const tuned = Object.keys(start) as Reason[];
  const named = (weights: readonly number[]): Weights =>
    Object.fromEntries(tuned.map((rule, index) => [rule, weights[index]]));
  const rules = Object.keys(withBlocking(start)) as Reason[];
  const counters: MistakeCounter[] = sizes.map((size) => createMistakeCounter(size, rules));

  function costOf(weights: readonly number[], limit: number): number {
    const all = Object.values(withBlocking(named(weights)));
    let cost = WEIGHT_COST * weights.reduce((sum, weight) => sum + weight);
    for (const count of counters) if (cost <= limit) cost += count(all, limit - cost);
    return cost;
  }

  let weights = Object.values(start);
  let cost = costOf(weights, Infinity);
  let best = { weights, cost };
  for (let step = 0; step < steps; step++) {
    // Drawing the highest acceptable cost first lets a hopeless walk stop early.
    const temperature = HOT * (COLD / HOT) ** (step / steps);
    const limit = (cost + 1) * (1 - random()) ** -temperature - 1;
    const candidate = mutate(weights, random);
    const candidateCost = costOf(candidate, limit);
    if (candidateCost <= limit) [weights, cost] = [candidate, candidateCost];
    if (cost < best.cost) best = { weights, cost };
  }
  return { weights: named(best.weights), mistakes: Math.floor(best.cost) };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    steps: { type: 'string', default: '3000' },
    fresh: { type: 'boolean', default: false },
  },
});
const sizes = positionals
  .flatMap((text) => parseSize(text) ?? [])
  .filter((size) => hasSize(GAMES['cat-and-mouse'], size));
const [seed, steps] = [Number(values.seed), Number(values.steps)];
if (
  sizes.length === 0 ||
  sizes.length < positionals.length ||
  ![seed, steps].every(Number.isInteger)
) {
  console.error(USAGE);
  process.exit(2);
}

const random = seededRandom(seed);
const current = catWeights(sizes[0].columns);
const start = values.fresh
  ? Object.fromEntries(Object.keys(current).map((rule) => [rule, Math.ceil(random() * MAX_WEIGHT)]))
  : current;
console.log(JSON.stringify(anneal(sizes, start, steps, random)));
