import type { Square } from '../../core/types';
import type { Board, Pieces } from './board';

/** The cats cannot block a free path this short, since none can move back to the rearmost row. */
export const UNSTOPPABLE_STEPS = 2;

/**
 * How many moves the mouse needs, if the cats stand still, to reach the rearmost cat's row and be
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

/** The squares of the path that `freePathLength` measures, the mouse's first. Null if none. */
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
