// Searches for the points of the Strategy cats' rule cards, by simulated annealing.
import { CARDS, type Card } from '../../engine/cat-and-mouse/workshop/cards';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { MAX_POINTS } from '../../engine/cat-and-mouse/workshop/rule-set';
import { hasSize } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { parseSize } from '../../engine/core/notation';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import type { Size } from '../../engine/core/types';
import { readOptions, refuse } from '../options';
import { createWalker } from './walk';

const USAGE = 'Usage: npm run tune -- SIZE... [--cards CARD,...] [--seed N] [--steps N]';
const MOST_POINTS = 60;
const SAMPLED_STARTS = 900;

// The cost of a set of points is the percentage of scrambled starts that it loses, plus these.
const RULE_COST = 0.3;
const MISTAKE_COST = 0.8;
/** Beatable cats count as losing every scrambled start, which saves measuring that. */
const BEATABLE_COST = 100;
/** The annealing temperature at the first step and at the last. */
const [HOT, COLD] = [0.6, 0.05];

/** Changes the points a little, except the first card's. Zero points switch a card off. */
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

/** Aims for no mistakes on any size, and then for the most recovered starts on the first. */
function anneal(sizes: Size[], cards: Card[], steps: number, random: Random): object {
  const walkers = sizes.map((size) => createWalker(size, cards));
  const recovers = walkers[0].sampleStarts(SAMPLED_STARTS, random);

  function costOf(points: readonly number[], limit: number): number {
    const cost = RULE_COST * points.filter(Boolean).length;
    let mistakes = 0;
    const allowed = Math.max(0, (limit - cost - BEATABLE_COST) / MISTAKE_COST) ** 2;
    for (const walker of walkers) {
      if (mistakes <= allowed) mistakes += walker.mistakes(points, allowed - mistakes);
    }
    if (mistakes > 0) return cost + (BEATABLE_COST + MISTAKE_COST * Math.sqrt(mistakes));
    return cost + 100 * (1 - recovers(points));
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

const usual = { cards: CARDS.join(), seed: 1, steps: 5000 };
const config = { least: -Infinity, allowPositionals: true };
const { seed, steps, operands, ...values } = readOptions(process.argv.slice(2), usual, config);
const sizes = operands.map((text) => parseSize(text) ?? refuse(USAGE));
const named = new Set(['blockEscape', ...values.cards.split(',')]);
const cards = CARDS.filter((card) => named.has(card));
const sizesExist = sizes.every((size) => hasSize(GAMES['cat-and-mouse'], size));
if (sizes.length === 0 || !sizesExist || cards.length < named.size) refuse(USAGE);

console.log(JSON.stringify(anneal(sizes, cards, steps, seededRandom(seed))));
