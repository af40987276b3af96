// The workshop's challenges, which are all set on 8x8.
import { DEFAULT_SIZE, sameMove, sameSize } from '../../core/notation';
import { CARDS } from './cards';
import { isScript, type Design } from './design';
import type { Verdict } from './judge';
import type { InstantCats } from './mouse-lines';
import { ourRules } from './presets';
import { chooseCatMove } from './rule-set';

const OURS = ourRules(8);
/** The smallest unbeatable set that we know of. A test has one. */
export const FEWEST_RULES = 5;
/** The share of scrambled starts that our own cats recover, rounded up. A test checks it. */
export const OUR_RECOVERY = 0.8445;
/** Cats that play our move this often are ours in another form. Unrelated ones reach about 0.8. */
const COPY_LIKENESS = 0.98;

/** Percentages of flawless games. The classic three have 1%. Achievements are stored by these names. */
export const CHALLENGES = [5, 25, 50, 75, 90, 99, 'unbeatable', 'fewest', 'recovers'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** Wraps cats to learn how often they play the move of our own cats. */
export function watchLikeness(cats: InstantCats): { cats: InstantCats; likeness(): number } {
  let [asked, alike] = [0, 0];
  return {
    cats(board, pieces) {
      const move = cats(board, pieces);
      if (!sameSize(board, DEFAULT_SIZE)) return move;
      asked++;
      if (sameMove(move, chooseCatMove(board, pieces, OURS))) alike++;
      return move;
    },
    likeness: () => alike / Math.max(asked, 1),
  };
}

/** The cards and points of a design, also where they have been written out as a script. */
function pointsIn(design: Design): readonly { card: string; points: number }[] {
  if (!isScript(design)) return design.mode === OURS.mode ? design.rules : [];
  const lines = design.code.matchAll(/points \+= (\d+) \* card\.(\w+)/g);
  return [...lines].map(([, points, card]) => ({ card, points: Number(points) }));
}

/** Whether cats are our own with little changed: in how they play, or in one card. */
export function isCopy(design: Design, likeness: number): boolean {
  const [theirs, ours] = [pointsIn(design), OURS.rules].map(
    (rules) => new Map(rules.map(({ card, points }) => [card, points])),
  );
  const changed = CARDS.filter((card) => theirs.get(card) !== ours.get(card));
  return likeness >= COPY_LIKENESS || changed.length <= 1;
}

export function challengesMet(design: Design, verdict: Verdict, likeness: number): Challenge[] {
  if (isCopy(design, likeness)) return [];
  const { unbeatable, flawless = 0, recovers } = verdict;
  const met = {
    unbeatable,
    fewest: unbeatable && !isScript(design) && design.rules.length <= FEWEST_RULES,
    recovers: unbeatable && recovers > OUR_RECOVERY,
  };
  return CHALLENGES.filter((one) => (typeof one === 'number' ? 100 * flawless >= one : met[one]));
}
