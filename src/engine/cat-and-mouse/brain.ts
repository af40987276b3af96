import { checkLevel, type Brain, type MoveValue, type Thought } from '../brain';
import type { Position, Size } from '../types';
import { bestLine, rateHops, type RatedHop, type Situation } from './analysis';
import { createBoard, familyOf, piecesOf } from './board';
import { LEVELS, type CatAndMouseLevel } from './definition';
import { createLapses } from './lapses';
import { chooseAtLevel, withBestTryFirst } from './levels';
import { solve } from './solver';
import { chooseByRules } from './rules-of-thumb';

/** The best moves of an analysis come with a line. A review has no use for that, or for traps. */
const LINES = 3;

/** A family of positions is solved when a level or an analysis first needs it, and only once. */
export function createBrain(size: Size): Brain<CatAndMouseLevel> {
  const usualBoard = createBoard(size);
  const solved = new Map<string, Pick<Situation, 'board' | 'solution' | 'lapses'>>();

  function situationOf(position: Position, { onProgress }: Thought): Situation {
    const family = familyOf(position);
    const key = `${family.catCount} ${family.parity}`;
    let knowledge = solved.get(key);
    if (!knowledge) {
      const board = createBoard(size, family);
      const solution = solve(board, (fraction) => onProgress?.({ kind: 'solving', fraction }));
      knowledge = { board, solution, lapses: createLapses(board, solution) };
      solved.set(key, knowledge);
    }
    return {
      ...knowledge,
      pieces: piecesOf(position),
      catsToMove: position.turn === 'cats',
    };
  }

  return {
    choose(position, level, thought) {
      checkLevel(LEVELS, level);
      if (level === 'rules-of-thumb') {
        return { move: chooseByRules(usualBoard, piecesOf(position), position.turn === 'cats') };
      }
      const situation = situationOf(position, thought);
      const rated = rateHops(situation, thought, level === 'perfect');
      const move = chooseAtLevel(situation, rated, level, thought.random);
      const { value } = rated[0];
      return value.proven ? { move, value } : { move };
    },

    analyse(position, thought) {
      const situation = situationOf(position, thought);
      const { timeMs, repeatable, onProgress } = thought;
      function report(plain: RatedHop[]): MoveValue[] {
        const rated = repeatable ? plain : withBestTryFirst(situation, plain);
        const values = rated.map((one, rank) => ({
          move: one.hop,
          ...one.value,
          ...(one.depth && { depth: one.depth }),
          ...(rank < LINES && !repeatable && { line: bestLine(situation, one, thought) }),
        }));
        onProgress?.({ kind: 'values', values });
        return values;
      }
      function onRound(rated: RatedHop[]): void {
        const proven = report(rated).filter((value) => value.proven);
        onProgress?.({ kind: 'solving', fraction: proven.length / rated.length });
      }
      return report(rateHops(situation, thought, false, timeMs === Infinity ? onRound : undefined));
    },
  };
}
