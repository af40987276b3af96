// Alpha-beta search for the boards that are too large to solve exactly.
import {
  applyMove,
  catMovesMade,
  driftOf,
  sideMoves,
  type Board,
  type Pieces,
} from '../rules/board';
import { createKeys } from './formations';
import { freePathLength } from '../rules/paths';
import { catsWin, type LastPly, type Solution } from './solver';

// Scores are for the cats and fall in three bands, each a thousand wide, on either side of zero.
/** `EXACT - lastPly` is the score of a win whose length is known. */
const EXACT = 3000;
/** `PROVEN - bound` is the score of a win that ends by ply `bound` at the latest. */
const PROVEN = 2000;
const MAX_ESTIMATE = 1000;
/** The transposition table is cleared at this size, to limit the memory of a long search. */
const MAX_KNOWN = 500_000;

export function exactScore(lastPly: LastPly): number {
  return catsWin(lastPly) ? EXACT - lastPly : lastPly - EXACT;
}

export function isProven(score: number): boolean {
  return Math.abs(score) > MAX_ESTIMATE;
}

export function exactLastPly(score: number): LastPly | null {
  return Math.abs(score) > PROVEN ? EXACT - Math.abs(score) : null;
}

/** Heuristic score for the cats: best when their line is closed, level and evenly spaced. */
function estimate(board: Board, pieces: Pieces): number {
  const { cats } = pieces;
  const path = freePathLength(board, pieces);
  const spread = board.row[cats[cats.length - 1]] - board.row[cats[0]];
  return 150 - 600 / (1 + path) - 20 * spread - 25 * driftOf(board, cats);
}

/** Scores a position at the search horizon, where the mouse is to move. */
function scoreLeaf(board: Board, solution: Solution, pieces: Pieces, ply: number): number {
  const lastPly = solution.lastPly(pieces);
  if (lastPly !== null) return PROVEN - lastPly;
  const mouseRow = board.row[pieces.mouse];
  const pastAllCats = mouseRow <= board.row[pieces.cats[0]];
  return pastAllCats ? ply + 2 * mouseRow - 1 - PROVEN : estimate(board, pieces);
}

export function pliesPlayed(board: Board, pieces: Pieces, catsToMove: boolean): number {
  return 2 * catMovesMade(board, pieces.cats) + (catsToMove ? 1 : 0);
}

/**
 * Alpha-beta to the even ply `horizon`, with the solver's proofs at the leaves. The function it
 * returns scores a position, or gives null once `mayContinue`, asked at every node, has said no.
 */
export function createSearch(
  board: Board,
  solution: Solution,
  horizon: number,
  mayContinue: () => boolean,
): (pieces: Pieces, ply: number) => number | null {
  const keyOf = createKeys(board);
  // The transposition table needs no depths, since a position always occurs on the same ply.
  const known = new Map<number, { lower: number; upper: number }>();
  let stopped = false;

  function search(pieces: Pieces, ply: number, alpha: number, beta: number): number {
    stopped ||= !mayContinue();
    if (stopped) return 0;
    if (board.row[pieces.mouse] === 0) return exactScore(ply);

    const key = keyOf(pieces);
    const bounds = known.get(key) ?? { lower: -Infinity, upper: Infinity };
    if (bounds.lower >= beta || bounds.lower === bounds.upper) return bounds.lower;
    if (bounds.upper <= alpha) return bounds.upper;
    if (known.size === MAX_KNOWN) known.clear();
    known.set(key, bounds);

    const catsToMove = ply % 2 === 1;
    const moves = sideMoves(board, pieces, catsToMove);
    if (moves.length === 0) return exactScore(ply);
    if (ply >= horizon) {
      return (bounds.lower = bounds.upper = scoreLeaf(board, solution, pieces, ply));
    }

    let best = catsToMove ? -Infinity : Infinity;
    for (const move of moves) {
      const next = applyMove(pieces, move);
      best = catsToMove
        ? Math.max(best, search(next, ply + 1, Math.max(alpha, best), beta))
        : Math.min(best, search(next, ply + 1, alpha, Math.min(beta, best)));
      if (catsToMove ? best >= beta : best <= alpha) break;
    }
    if (best > alpha) bounds.lower = best;
    if (best < beta) bounds.upper = best;
    return best;
  }

  return (pieces, ply) => {
    const score = search(pieces, ply, -Infinity, Infinity);
    return stopped ? null : score;
  };
}
