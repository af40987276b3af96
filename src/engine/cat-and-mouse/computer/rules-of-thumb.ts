// The Strategy level: simple rules for both sides, with no solver and no search.
import { applyMove, mouseMoves, type Board, type Pieces, type PieceMove } from '../rules/board';
import { freePathLength } from '../rules/paths';
import { ourRules } from '../workshop/presets';
import { chooseCatMove } from '../workshop/rule-set';

/** Scores a mouse move by four rules, each outweighing those below it. Higher is better. */
function scoreMouseMove(board: Board, before: Pieces, move: PieceMove): number {
  const { row, column } = board;
  const after = applyMove(before, move);
  const pathToTop = freePathLength(board, after) + Math.min(row[after.cats[0]], row[move.to]);
  return (
    // 1. Take the shortest free path to the top.
    -1000 * Math.min(pathToTop, row.length) +
    // 2. Keep two ways out, so that one cat move cannot trap you.
    100 * Math.min(mouseMoves(board, after).length, 2) +
    // 3. Go up.
    -10 * row[move.to] +
    // 4. Stay near the middle.
    -Math.abs(column[move.to] - (board.columns - 1) / 2)
  );
}

/** The move that the rules of thumb prefer. Ties go to the first move in reading order. */
export function chooseByRules(board: Board, pieces: Pieces, catsToMove: boolean): PieceMove {
  if (catsToMove) return chooseCatMove(board, pieces, ourRules(board.columns));
  const moves = mouseMoves(board, pieces);
  const scores = moves.map((move) => scoreMouseMove(board, pieces, move));
  return moves[scores.indexOf(Math.max(...scores))];
}
