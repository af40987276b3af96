// Plans the one deliberate blunder that Easy, Medium and Hard cats try to make in each game. It
// allows a long escape that obvious moves do not find, so only a skilled mouse can punish it.
import {
  afterCatMoves,
  afterMouseMoves,
  catMovesMade,
  type Board,
  type Pieces,
} from '../rules/board';
import { createKeys } from './formations';
import { catsWin, type Solution } from './solver';
import { escapeIsObvious } from './traps';

/** The blunder comes within `STRETCH_MOVES` cat moves after this share of `maxCatMoves`. */
const EARLIEST = 0.17;
const STRETCH_MOVES = 7;
const LOOK_AHEAD_MOVES = 4;
const MIN_ESCAPE_PLIES = 13;
/** Boards with fewer rows or columns than this hardly ever offer such a blunder. */
const MIN_LENGTH = 8;

/** Few positions offer a suitable blunder, so the cats use `prospect` to steer toward them. */
export interface BlunderPlanner {
  /** Whether the cat move that led to this position is a suitable blunder. */
  isBlunder(afterCatMove: Pieces): boolean;
  /** The chance that a blunder is possible within a few moves, if the mouse moves at random. */
  prospect(afterCatMove: Pieces): number;
}

/** The number of moves that would take every cat to the bottom row. */
export function maxCatMoves(board: Board): number {
  return board.catCount * (board.rows - 1);
}

/** Returns null if the board is too small for such blunders, or is not solved exactly. */
export function createBlunderPlanner(board: Board, solution: Solution): BlunderPlanner | null {
  if (!solution.exact || Math.min(board.rows, board.columns) < MIN_LENGTH) return null;
  const first = Math.ceil(EARLIEST * maxCatMoves(board));
  const last = first + STRETCH_MOVES;
  const keyOf = createKeys(board);
  const verdicts = new Map<number, boolean>();
  const prospects = Array.from({ length: LOOK_AHEAD_MOVES + 1 }, () => new Map<number, number>());

  function isBlunder(pieces: Pieces): boolean {
    const moves = catMovesMade(board, pieces.cats);
    const lastPly = solution.lastPly(pieces) ?? 0;
    if (moves <= first || moves > last) return false;
    if (catsWin(lastPly) || lastPly - 2 * moves < MIN_ESCAPE_PLIES) return false;
    return remember(verdicts, keyOf(pieces), () => !escapeIsObvious(board, solution, pieces));
  }

  function bestProspect(catsToMove: Pieces, movesLeft: number): number {
    const options = afterCatMoves(board, catsToMove);
    if (options.some(isBlunder)) return 1;
    let best = 0;
    for (const option of options) {
      const isSound = catsWin(solution.lastPly(option) ?? 1);
      if (isSound && best < 1) best = Math.max(best, prospect(option, movesLeft - 1));
    }
    return best;
  }

  function prospect(pieces: Pieces, lookAhead: number): number {
    const moves = catMovesMade(board, pieces.cats);
    const movesLeft = Math.min(lookAhead, last - moves);
    if (movesLeft <= 0 || moves + movesLeft <= first) return 0;
    return remember(prospects[movesLeft], keyOf(pieces), () => {
      const chances = afterMouseMoves(board, pieces).map((next) => bestProspect(next, movesLeft));
      return chances.reduce((sum, chance) => sum + chance, 0) / Math.max(chances.length, 1);
    });
  }

  return { isBlunder, prospect: (pieces) => prospect(pieces, LOOK_AHEAD_MOVES) };
}

function remember<T>(memory: Map<number, T>, key: number, compute: () => T): T {
  const value = memory.get(key) ?? compute();
  memory.set(key, value);
  return value;
}
