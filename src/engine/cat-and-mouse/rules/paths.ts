import type { Square } from '../../core/types';
import type { Board, Pieces } from './board';

/** A path this short cannot be closed: no cat can move back to the rearmost cat's row. */
export const UNSTOPPABLE_STEPS = 2;

/**
 * The mouse's moves, with the cats standing still, until it is level with the rearmost cat and so
 * past them all. Infinity if it is fenced in.
 */
export function freePathLength(board: Board, { cats, mouse }: Pieces): number {
  const rearRow = board.row[cats[0]];
  const seen = new Array<boolean>(board.row.length).fill(false);
  for (const square of cats) seen[square] = true;
  seen[mouse] = true;
  const queue = [mouse];
  for (let moves = 0, visited = 0; visited < queue.length; moves++) {
    for (const end = queue.length; visited < end; visited++) {
      if (board.row[queue[visited]] <= rearRow) return moves;
      for (const next of board.around[queue[visited]]) {
        if (!seen[next]) queue.push(next);
        seen[next] = true;
      }
    }
  }
  return Infinity;
}

/** A shortest free path, from the mouse's own square on. Null if it is fenced in. */
export function freePath(board: Board, { cats, mouse }: Pieces): Square[] | null {
  const paths = new Map([[mouse, [mouse]]]);
  for (const [square, path] of paths) {
    if (board.row[square] <= board.row[cats[0]]) return path;
    for (const next of board.around[square]) {
      if (!paths.has(next) && !cats.includes(next)) paths.set(next, [...path, next]);
    }
  }
  return null;
}
