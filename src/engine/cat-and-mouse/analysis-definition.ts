// In Cat and Mouse only the result counts: a move is bad if it gives up a proven win.
import { isProvenWin, type Value } from '../core/engine';
import { rowOf } from '../core/notation';
import type { AnalysisDefinition } from '../definition';

function spoilsResult(best: Value, played: Value): boolean {
  return isProvenWin(best) && !isProvenWin(played);
}

export const analysis: AnalysisDefinition = {
  // A long search may get its worker replaced, and the new one must solve the board again.
  searchMs: [300],
  solvableEmpties: () => Infinity,
  points: ({ score }) => score,
  isBehind: ({ score }) => score < 0,
  isClose: () => true,
  // The sides take turns, and each move of the cats brings one of them a row further down.
  stageOf: ({ size, cells, turn }) =>
    cells.reduce(
      (stage, cell, square) => (cell === 'cats' ? stage + 2 * rowOf(size, square) : stage),
      turn === 'cats' ? 1 : 0,
    ),
  playInPlace(_, board, { from, to }, side) {
    board[from ?? to] = 0;
    board[to] = side;
    return side;
  },
  isSettled: (values) => isProvenWin(values[0]) || values.every(({ proven }) => proven),
  spoilsResult,
  assess: (best, played) =>
    spoilsResult(best, played)
      ? { cost: 1, grade: played.proven ? 'blunder' : 'mistake' }
      : { cost: 0, grade: null },
  judgeRetry(best, played, tried) {
    const asFast = (tried.plies ?? 0) <= (best.plies ?? Infinity);
    if (tried.score === best.score) return asFast ? 'best' : 'restores';
    return !best.proven && tried.score > 0 && played.score < 0 ? 'restores' : 'noBetter';
  },
};
