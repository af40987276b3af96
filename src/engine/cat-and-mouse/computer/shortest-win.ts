// Finds the quickest win against an opponent that always answers a position with the same move.
import { applyMove, sideMoves, type Board, type Pieces, type PieceMove } from '../rules/board';
import { createKeys } from './formations';

interface Line {
  readonly pieces: Pieces;
  readonly moves: readonly PieceMove[];
}

/**
 * Both sides' moves in a shortest win for the side to move. Null if there is none, or if none is
 * among the first `limit` positions.
 */
export function shortestWin(
  board: Board,
  start: Pieces,
  asCats: boolean,
  reply: (pieces: Pieces) => PieceMove,
  limit = Infinity,
): PieceMove[] | null {
  const keyOf = createKeys(board);
  // A map is walked in the order in which it was filled, which makes this a breadth-first search.
  const lines = new Map<number, Line>([[keyOf(start), { pieces: start, moves: [] }]]);
  for (const { pieces, moves } of lines.values()) {
    if (lines.size > limit) break;
    for (const move of sideMoves(board, pieces, asCats)) {
      const moved = applyMove(pieces, move);
      const isOver = board.row[moved.mouse] === 0 || sideMoves(board, moved, !asCats).length === 0;
      if (isOver) return [...moves, move];
      const answer = reply(moved);
      const next = applyMove(moved, answer);
      if (board.row[next.mouse] > 0 && !lines.has(keyOf(next)))
        lines.set(keyOf(next), { pieces: next, moves: [...moves, move, answer] });
    }
  }
  return null;
}
