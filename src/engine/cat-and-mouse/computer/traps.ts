// Estimates how hard a position is for a person: how likely a slip is, and how obvious an escape.
import {
  afterCatMoves,
  afterMouseMoves,
  catMovesMade,
  type Board,
  type Pieces,
} from '../rules/board';
import { freePathLength, UNSTOPPABLE_STEPS } from '../rules/paths';
import { catsWin, type Solution } from './solver';

/** Careful cats notice an escape that takes fewer plies than this. */
const NOTICED_PLIES = 8;

/**
 * The chance that the cats, to move, throw away their win within `moves` moves, while the mouse sets
 * the best traps. The cats pick at random among the moves that do not lose at once or, if they are
 * `careful`, soon. That needs an exact solution.
 */
export function chanceOfSlip(
  board: Board,
  solution: Solution,
  pieces: Pieces,
  moves: number,
  careful = false,
): number {
  const replies = afterCatMoves(board, pieces).filter((reply) => {
    if (!careful) return freePathLength(board, reply) > UNSTOPPABLE_STEPS;
    const lastPly = solution.lastPly(reply) ?? 0;
    return catsWin(lastPly) || lastPly - 2 * catMovesMade(board, reply.cats) >= NOTICED_PLIES;
  });
  if (replies.length === 0) return 1;
  const chances = replies.map((reply) => {
    const lastPly = solution.lastPly(reply);
    if (lastPly === null || !catsWin(lastPly)) return 1;
    const next = moves > 1 ? afterMouseMoves(board, reply) : [];
    return Math.max(
      0,
      ...next.map((one) => chanceOfSlip(board, solution, one, moves - 1, careful)),
    );
  });
  return chances.reduce((sum, chance) => sum + chance) / chances.length;
}

/** The positions after a beginner's mouse moves: along the shortest free path, or else upward. */
function obviousMouseMoves(board: Board, pieces: Pieces): Pieces[] {
  const options = afterMouseMoves(board, pieces);
  const costs = options.map((option) =>
    Math.min(freePathLength(board, option), board.row.length + board.row[option.mouse]),
  );
  return options.filter((_, index) => costs[index] === Math.min(...costs));
}

/**
 * Whether the mouse, which is to move, gets out by obvious moves alone against the longest
 * defence. Needs an exact solution.
 */
export function escapeIsObvious(board: Board, solution: Solution, pieces: Pieces): boolean {
  if (freePathLength(board, pieces) <= UNSTOPPABLE_STEPS) return true;
  return obviousMouseMoves(board, pieces).some((option) => {
    const replies = afterCatMoves(board, option);
    const ends = replies.map((reply) => solution.lastPly(reply) ?? 0);
    if (ends.some(catsWin)) return false;
    return (
      replies.length === 0 ||
      escapeIsObvious(board, solution, replies[ends.indexOf(Math.max(...ends))])
    );
  });
}
