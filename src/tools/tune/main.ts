import { parseArgs } from 'node:util';
import { CARDS, type Card } from '../../engine/cat-and-mouse/workshop/cards';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { MAX_POINTS } from '../../engine/cat-and-mouse/workshop/rule-set';
import { hasSize } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { parseSize } from '../../engine/core/notation';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import type { Size } from '../../engine/core/types';
import { createWalker } from './walk';

const USAGE = 'Usage: npm run tune -- SIZE... [--cards CARD,...] [--seed N] [--steps N]';
const MOST_POINTS = 60;
const SAMPLED_STARTS = 900;

// Costs are in percentage points of scrambled starts.
const RULE_COST = 0.3;
const MISTAKE_COST = 0.8;
/** What the share recovered counts as while there are mistakes, so that it need not be measured. */
const BEATABLE_COST = 100;
const [HOT, COLD] = [0.6, 0.05];

/** The first card always overrides the rest. A card with no points is not used. */
function mutate(points: readonly number[], random: Random): number[] {
  const reach = 0.7 * random() * random();
  const next = points.map((old, card) => {
    if (card === 0 || old === 0 || random() < 0.4) return old;
    const nudged = Math.round(old + (2 * random() - 1) * reach * (old + 5));
    return Math.max(1, Math.min(MOST_POINTS, nudged));
  });
  if (random() < 0.4) {
    const card = pick([...next.keys()].slice(1), random);
    next[card] = next[card] > 0 ? 0 : Math.ceil(random() * random() * MOST_POINTS);
  }
  return next;
}

/** Simulated annealing toward no mistakes on any size, then toward recovering most on the first. */
function anneal(
  sizes: readonly Size[],
  cards: readonly Card[],
  steps: number,
  random: Random,
): object {
  const walkers = sizes.map((size) => createWalker(size, cards));
  const recovers = walkers[0].sampleStarts(SAMPLED_STARTS, random);

  function costOf(points: readonly number[], limit: number): number {
    let cost = RULE_COST * points.filter(Boolean).length;
    let mistakes = 0;
    const allowed = Math.max(0, (limit - cost - BEATABLE_COST) / MISTAKE_COST) ** 2;
    for (const walker of walkers) {
      if (mistakes <= allowed) mistakes += walker.mistakes(points, allowed - mistakes);
    }
    if (mistakes > 0) cost += BEATABLE_COST + MISTAKE_COST * Math.sqrt(mistakes);
    else cost += 100 * (1 - recovers(points));
    return cost;
  }

  const { rules } = ourRules(sizes[0].columns);
  let points = cards.map((card) => rules.find((rule) => rule.card === card)?.points ?? 0);
  points[0] = MAX_POINTS;
  let cost = costOf(points, Infinity);
  let best = { points, cost };
  for (let step = 0; step < steps; step++) {
    // Drawing the highest acceptable cost first lets a hopeless walk stop early.
    const limit = cost - HOT * (COLD / HOT) ** (step / steps) * Math.log(1 - random());
    const candidate = mutate(points, random);
    const candidateCost = costOf(candidate, limit);
    if (candidateCost <= limit) [points, cost] = [candidate, candidateCost];
    if (cost < best.cost) best = { points, cost };
  }
  const named = cards.map((card, index) => [card, best.points[index]]);
  return {
    points: Object.fromEntries(named.filter(([, points]) => points)),
    mistakes: walkers.map((walker) => walker.mistakes(best.points, Infinity)),
    recoversOfSample: recovers(best.points),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cards: { type: 'string', default: CARDS.join() },
    seed: { type: 'string', default: '1' },
    steps: { type: 'string', default: '5000' },
  },
});
const sizes = positionals
  .flatMap((text) => parseSize(text) ?? [])
  .filter((size) => hasSize(GAMES['cat-and-mouse'], size));
const named = new Set(['blockEscape', ...values.cards.split(',')]);
const cards = CARDS.filter((card) => named.has(card));
const [seed, steps] = [Number(values.seed), Number(values.steps)];
if (
  sizes.length === 0 ||
  sizes.length < positionals.length ||
  cards.length < named.size ||
  ![seed, steps].every(Number.isInteger)
) {
  console.error(USAGE);
  process.exit(2);
}

console.log(JSON.stringify(anneal(sizes, cards, steps, seededRandom(seed))));
