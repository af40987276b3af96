import type { Brain } from '../../engine/brain';
import { piecesOf } from '../../engine/cat-and-mouse/board';
import { columnOf, rowOf, sameMove } from '../../engine/notation';
import { pick } from '../../engine/random';
import { casualCats, levelPlayer, simpleMouse, stoppedClock } from '../tune/players';
import type { Candidate, Kind, Recipe } from './recipe';

const NO_CHANCE = { random: (): number => 0, now: stoppedClock };

/** Length, and whether the rules of thumb find the move, decide how hard a puzzle is. */
function difficultyOf({ position, solution }: Candidate, brain: Brain): Kind['difficulty'] | null {
  const { plies = Infinity } = solution;
  const isNatural = sameMove(
    brain.choose(position, 'rules-of-thumb', NO_CHANCE).move,
    solution.move,
  );
  if (plies < 3 || plies > 23) return null;
  if (plies <= 9) return isNatural ? 'easy' : 'medium';
  return isNatural && plies <= 15 ? 'medium' : 'hard';
}

export const catAndMouseRecipe: Recipe = {
  themes: ['escape', 'hold'],

  createPlayers(brain, random) {
    const levels = (['easy', 'medium', 'hard'] as const).map((level) => levelPlayer(brain, level));
    const mouse = pick([...levels, simpleMouse('random')], random);
    const cats = pick([...levels, casualCats(brain)], random);
    return (position) => (position.turn === 'mouse' ? mouse : cats)(position, random);
  },

  isWorthSolving: () => true,

  classify(candidate, brain) {
    const theme = candidate.position.turn === 'mouse' ? 'escape' : 'hold';
    const catsJustSlipped = (): boolean =>
      brain.analyse(candidate.previous, NO_CHANCE)[0].score > 0;
    if (theme === 'escape' && !catsJustSlipped()) return null;
    const difficulty = difficultyOf(candidate, brain);
    return difficulty && { theme, difficulty };
  },

  length: ({ solution }) => solution.plies ?? Infinity,

  // The cats as the mouse sees them, wherever on the board, and either way round.
  essence(position) {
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
