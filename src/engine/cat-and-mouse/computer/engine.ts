import type { CatAndMouseLevel, Engine, MoveValue, SearchOptions } from '../../core/engine';
import type { Position, Size } from '../../core/types';
import { bestLine, isWin, rateMoves, type RatedMove, type SearchContext } from './analysis';
import { createBoard, familyOf, piecesOf, type PieceMove, type Pieces } from '../rules/board';
import { createBlunderPlanner } from './blunders';
import { chooseAtLevel, withBestTryFirst } from './levels';
import { solve } from './solver';
import { chooseByRules, playsByRules } from './rules-of-thumb';
import { shortestWin } from './shortest-win';

/** How many of the best moves get a line of play. A repeatable analysis (a review) gets none. */
const LINES = 3;
/** How many positions `findWin` tries against an opponent's habits, before it asks the solver. */
const HABIT_POSITIONS = 30_000;

/** The computer player. It solves each family of positions on first use, and keeps the result. */
export function createEngine(size: Size): Engine<CatAndMouseLevel> {
  const usualBoard = createBoard(size);
  const solved = new Map<string, Pick<SearchContext, 'board' | 'solution' | 'planner'>>();

  function contextOf(position: Position, { onProgress }: SearchOptions): SearchContext {
    const family = familyOf(position);
    const key = `${family.catCount} ${family.parity}`;
    let knowledge = solved.get(key);
    if (!knowledge) {
      const board = createBoard(size, family);
      const solution = solve(board, (fraction) => onProgress?.({ kind: 'solving', fraction }));
      knowledge = { board, solution, planner: createBlunderPlanner(board, solution) };
      solved.set(key, knowledge);
    }
    return { ...knowledge, pieces: piecesOf(position), catsToMove: position.turn === 'cats' };
  }

  return {
    choose(position, level, options) {
      if (playsByRules(level)) {
        return {
          move: chooseByRules(usualBoard, piecesOf(position), position.turn === 'cats', level),
        };
      }
      const context = contextOf(position, options);
      const rated = rateMoves(context, options, level === 'perfect');
      const move = chooseAtLevel(context, rated, level, options.random);
      const { value } = rated[0];
      return value.proven ? { move, value } : { move };
    },

    findWin(position, against, options) {
      const asCats = position.turn === 'cats';
      if (against && playsByRules(against)) {
        const reply = (pieces: Pieces): PieceMove =>
          chooseByRules(usualBoard, pieces, !asCats, against);
        const line = shortestWin(usualBoard, piecesOf(position), asCats, reply, HABIT_POSITIONS);
        if (line) return line;
      }
      const context = contextOf(position, options);
      const [best] = rateMoves(context, options, true);
      return isWin(best) ? bestLine(context, best, options) : null;
    },

    analyse(position, options) {
      const context = contextOf(position, options);
      const { timeMs, repeatable, onProgress } = options;
      function report(plain: RatedMove[]): MoveValue[] {
        const rated = repeatable ? plain : withBestTryFirst(context, plain);
        const values = rated.map((one, rank) => ({
          move: one.move,
          ...one.value,
          ...(one.depth && { depth: one.depth }),
          ...(rank < LINES && !repeatable && { line: bestLine(context, one, options) }),
        }));
        onProgress?.({ kind: 'values', values });
        return values;
      }
      function onRound(rated: RatedMove[]): void {
        const proven = report(rated).filter((value) => value.proven);
        onProgress?.({ kind: 'solving', fraction: proven.length / rated.length });
      }
      return report(rateMoves(context, options, false, timeMs === Infinity ? onRound : undefined));
    },
  };
}
