import { pick } from '../../engine/core/random';
import { countEmpties } from '../../engine/reversi/computer/search';
import { reversi } from '../../engine/reversi/rules/rules';
import { SYMMETRIES, turnPosition } from '../../engine/core/symmetry';
import { countPieces, type Move } from '../../engine/core/types';
import { levelPlayer } from '../opponents';
import type { Candidate, Recipe } from './recipe';

const [MIN_EMPTIES, MAX_EASY_EMPTIES, MAX_MEDIUM_EMPTIES, MAX_EMPTIES] = [4, 6, 9, 12];

/** Whether a beginner would play the solution anyway: a corner, or the most flips. */
function isTempting({ position, solution }: Candidate): boolean {
  const discsAfter = (move: Move): number =>
    countPieces(reversi.play(position, move), position.turn);
  const most = Math.max(...reversi.legalMoves(position).map(discsAfter));
  return [0, 7, 56, 63].includes(solution.move.to) || discsAfter(solution.move) === most;
}

export const reversiRecipe: Recipe = {
  themes: ['onlyWin'],

  createPlayers: (engine, random) => levelPlayer(engine, pick(['3', '4'], random)),

  isWorthSolving: (position) =>
    countEmpties(position) >= MIN_EMPTIES && countEmpties(position) <= MAX_EMPTIES,

  classify(candidate) {
    const empties = countEmpties(candidate.position);
    if (empties <= MAX_EASY_EMPTIES) return { theme: 'onlyWin', difficulty: 'easy' };
    if (isTempting(candidate)) return null;
    return { theme: 'onlyWin', difficulty: empties <= MAX_MEDIUM_EMPTIES ? 'medium' : 'hard' };
  },

  length: ({ position }) => countEmpties(position),

  // The first, in alphabetical order, of the board's eight turns and reflections, seen by the mover.
  shapeKey(position) {
    const images = SYMMETRIES.map((symmetry) =>
      turnPosition(position, symmetry)
        .cells.map((cell) => (cell === null ? '-' : cell === position.turn ? 'X' : 'O'))
        .join(''),
    );
    return images.sort()[0];
  },
};
