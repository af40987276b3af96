import { checkLevel, type Brain, type Thought } from '../brain';
import type { Position, Size } from '../types';
import { rateSteps, type Situation } from './analysis';
import { createBoard, piecesOf } from './board';
import { LEVELS, type CatAndMouseLevel } from './definition';
import { createLapses } from './lapses';
import { chooseAtLevel } from './levels';
import { solve } from './solver';
import { chooseByRules } from './strategy';

/** The board is solved when a level or an analysis first needs it, and only once. */
export function createBrain(size: Size): Brain<CatAndMouseLevel> {
  const board = createBoard(size);
  let knowledge: Pick<Situation, 'solution' | 'lapses'> | undefined;

  function situationOf(position: Position, { onProgress }: Thought): Situation {
    if (!knowledge) {
      const solution = solve(board, (fraction) => onProgress?.({ kind: 'solving', fraction }));
      knowledge = { solution, lapses: createLapses(board, solution) };
    }
    return {
      ...knowledge,
      board,
      pieces: piecesOf(position),
      catsToMove: position.turn === 'cats',
    };
  }

  return {
    choose(position, level, thought) {
      checkLevel(LEVELS, level);
      if (level === 'rules-of-thumb') {
        return chooseByRules(board, piecesOf(position), position.turn === 'cats');
      }
      const situation = situationOf(position, thought);
      const rated = rateSteps(situation, thought, level === 'perfect');
      const move = chooseAtLevel(situation, rated, level, thought.random);
      const { value } = rated[0];
      return value.proven ? { move, value } : { move };
    },

    analyse(position, thought) {
      const rated = rateSteps(situationOf(position, thought), thought);
      const values = rated.map(({ step, value }) => ({ move: step, ...value }));
      thought.onProgress?.({ kind: 'values', values });
      return values;
    },
  };
}
