import { isProvenWin, type Engine } from '../../core/engine';
import { stoppedClock, type Mover } from '../../core/movers';
import { columnOf, rowOf, sameMove } from '../../core/notation';
import { pick } from '../../core/random';
import type { Position } from '../../core/types';
import type { Candidate, Kind, Recipe } from '../../learn/recipe';
import { casualCats, mouseAgainstCats, simpleMouse } from '../computer/casual-players';
import { piecesOf } from '../rules/board';
import { catAndMouse } from '../rules/rules';

const REPEATABLE = { random: (): number => 0, now: stoppedClock, repeatable: true };

/** Replaces a share of a player's moves by random ones, so that the games differ widely. */
function careless(mover: Mover, share: number): Mover {
  return (position, random) =>
    random() < share ? pick(catAndMouse.legalMoves(position), random) : mover(position, random);
}

/** Length, and whether the rules of thumb find the move, decide how hard a puzzle is. */
function difficultyOf(candidate: Candidate, engine: Engine): Kind['difficulty'] | null {
  const { move, plies = Infinity } = candidate.solution;
  const natural = engine.choose(candidate.position, 'rules-of-thumb', REPEATABLE).move;
  const isNatural = sameMove(natural, move);
  if (plies < 3 || plies > 23) return null;
  if (plies <= 9) return isNatural ? 'easy' : 'medium';
  return isNatural && plies <= 15 ? 'medium' : 'hard';
}

function themeOf({ turn }: Position): Kind['theme'] {
  return turn === 'mouse' ? 'escape' : 'hold';
}

export const recipe: Recipe = {
  themes: ['escape', 'hold'],

  createPlayers(engine, random) {
    const mouse = careless(simpleMouse('random'), pick([0, 0.2, 0.4], random));
    return mouseAgainstCats(mouse, careless(casualCats(engine), pick([0, 0.1, 0.2], random)));
  },

  isWorthSolving: (position, engine, order) =>
    (!order || order.theme === themeOf(position)) &&
    engine.analyse(position, REPEATABLE).filter(isProvenWin).length === 1,

  classify(candidate, engine) {
    const theme = themeOf(candidate.position);
    const catsJustSlipped = (): boolean =>
      engine.analyse(candidate.previous, REPEATABLE)[0].score > 0;
    if (theme === 'escape' && !catsJustSlipped()) return null;
    const difficulty = difficultyOf(candidate, engine);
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
