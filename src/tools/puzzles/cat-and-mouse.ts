import type { Engine } from '../../engine/core/engine';
import { piecesOf } from '../../engine/cat-and-mouse/rules/board';
import { columnOf, rowOf, sameMove } from '../../engine/core/notation';
import { pick } from '../../engine/core/random';
import { casualCats, levelPlayer, mouseAgainstCats, simpleMouse, stoppedClock } from '../opponents';
import type { Candidate, Kind, Recipe } from './recipe';

const REPEATABLE = { random: (): number => 0, now: stoppedClock };

/** Length, and whether the rules of thumb find the move, decide how hard a puzzle is. */
function difficultyOf(candidate: Candidate, engine: Engine): Kind['difficulty'] | null {
  const { move, plies = Infinity } = candidate.solution;
  const natural = engine.choose(candidate.position, 'rules-of-thumb', REPEATABLE).move;
  const isNatural = sameMove(natural, move);
  if (plies < 3 || plies > 23) return null;
  if (plies <= 9) return isNatural ? 'easy' : 'medium';
  return isNatural && plies <= 15 ? 'medium' : 'hard';
}

export const catAndMouseRecipe: Recipe = {
  themes: ['escape', 'hold'],

  createPlayers(engine, random) {
    const levels = (['easy', 'medium', 'hard'] as const).map((level) => levelPlayer(engine, level));
    const mouse = pick([...levels, simpleMouse('random')], random);
    return mouseAgainstCats(mouse, pick([...levels, casualCats(engine)], random));
  },

  isWorthSolving: () => true,

  classify(candidate, engine) {
    const theme = candidate.position.turn === 'mouse' ? 'escape' : 'hold';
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
