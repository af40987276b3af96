import type { Engine } from '../../core/engine';
import { stoppedClock } from '../../core/movers';
import { columnOf, rowOf, sameMove } from '../../core/notation';
import { pick } from '../../core/random';
import type { Order } from '../../learn/puzzles';
import type { Candidate, Kind, Recipe } from '../../learn/recipe';
import { piecesOf } from '../rules/board';
import { PILES, positionsInPile } from './piles';

const REPEATABLE = { random: (): number => 0, now: stoppedClock, repeatable: true };
const THEMES = ['escape', 'hold'] as const;

/** Length, and whether the rules of thumb find the move, decide how hard a puzzle is. */
function difficultyOf(candidate: Candidate, engine: Engine): Kind['difficulty'] | null {
  const { move, plies = Infinity } = candidate.solution;
  const natural = engine.choose(candidate.position, 'rules-of-thumb', REPEATABLE).move;
  const isNatural = sameMove(natural, move);
  if (plies < 3 || plies > 23) return null;
  if (plies <= 9) return isNatural ? 'easy' : 'medium';
  return isNatural && plies <= 15 ? 'medium' : 'hard';
}

/** Counts orders: daily ones by their day, and endless ones within their theme. */
function indexOf({ number, seed }: Order): number {
  return number === 0 ? seed : Math.floor((number - 1) / THEMES.length);
}

export const recipe: Recipe = {
  themes: THEMES,

  // Orders go round the piles, and take the next puzzle of a pile on each round.
  propose(_, random, order) {
    const pile = order ? indexOf(order) % PILES : Math.floor(random() * PILES);
    const theme = order?.theme ?? pick(THEMES, random);
    return positionsInPile(pile, theme === 'escape' ? 'mouse' : 'cats');
  },
  turnOf: (order) => Math.floor(indexOf(order) / PILES),

  classify(candidate, engine) {
    const difficulty = difficultyOf(candidate, engine);
    const theme = candidate.position.turn === 'mouse' ? 'escape' : 'hold';
    return difficulty && { theme, difficulty };
  },

  length: ({ solution }) => solution.plies ?? Infinity,

  // The cats' places relative to the mouse, so that shifted and mirrored copies are equal.
  shapeKey(position) {
    const { size, turn } = position;
    const { cats, mouse } = piecesOf(position);
    const images = [1, -1].map((mirror) =>
      cats
        .map((cat) => [
          rowOf(size, cat) - rowOf(size, mouse),
          mirror * (columnOf(size, cat) - columnOf(size, mouse)),
        ])
        .sort()
        .join(),
    );
    return `${turn} ${images.sort()[0]}`;
  },
};
