import { afterStep, catMovesMade, catSteps, mouseSteps, type Board, type Pieces } from './board';
import { allFormations } from './formations';
import { catsWin, type Solution } from './solver';
import { escapeIsObvious } from './traps';

/** The stretch of the game in which the lapse falls, as shares of the cats' journey. */
const [EARLIEST, LATEST] = [0.2, 0.35];
const MIN_ESCAPE_PLIES = 13;
const LOOK_AHEAD_MOVES = 6;

/**
 * A lapse is the one deep slip that every fallible level makes: it allows a long escape that
 * obvious moves do not find. Few positions offer one, so the cats have to drift toward them.
 */
export interface Lapses {
  /** Whether the cat move that led here was such a slip. */
  isLapse(afterCatMove: Pieces): boolean;
  /** After a sound cat move, the chance that a lapse comes in time if the mouse moves at random. */
  prospect(afterCatMove: Pieces): number;
}

/** The number of moves that would take every cat to the bottom row. */
export function journeyOf(board: Board): number {
  return board.catCount * (board.rows - 1);
}

export function createLapses(board: Board, solution: Solution): Lapses {
  const [first, last] = [EARLIEST, LATEST].map((share) => Math.ceil(share * journeyOf(board)));
  const formations = allFormations(board);
  const prospects = new Map<number, number>();

  function isLapse(pieces: Pieces): boolean {
    const moves = catMovesMade(board, pieces.cats);
    const lastPly = solution.lastPly(pieces);
    if (moves <= first || moves > last || lastPly === null || catsWin(lastPly)) return false;
    return lastPly - 2 * moves >= MIN_ESCAPE_PLIES && !escapeIsObvious(board, solution, pieces);
  }

  function bestProspect(catsToMove: Pieces): number {
    const options = catSteps(board, catsToMove).map((step) => afterStep(catsToMove, step));
    if (options.some(isLapse)) return 1;
    const sound = options.filter((option) => catsWin(solution.lastPly(option) ?? 1));
    return Math.max(0, ...sound.map(prospect));
  }

  function prospect(pieces: Pieces): number {
    const moves = catMovesMade(board, pieces.cats);
    if (!solution.exact || moves >= last || moves < first - LOOK_AHEAD_MOVES) return 0;
    const key = formations.indexOf(pieces.cats) * board.row.length + pieces.mouse;
    let chance = prospects.get(key);
    if (chance === undefined) {
      const replies = mouseSteps(board, pieces).map((step) =>
        bestProspect(afterStep(pieces, step)),
      );
      chance = replies.reduce((sum, reply) => sum + reply / replies.length, 0);
      prospects.set(key, chance);
    }
    return chance;
  }

  return { isLapse, prospect };
}
