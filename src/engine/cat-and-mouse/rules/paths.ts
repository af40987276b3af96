import type { Square } from '../../core/types';
import type { Board, Pieces } from './board';

/** The cats cannot block a free path this short, since none can move back to the rearmost row. */
export const UNSTOPPABLE_STEPS = 2;

/**
 * A shortest way for the mouse, if the cats stand still, to reach the rearmost cat's row and be past
 * them all. The mouse's own square comes first. Null if it is fenced in.
 */
export function freePath({ row, around }: Board, { cats, mouse }: Pieces): Square[] | null {
  const rearRow = row[cats[0]];
  const cameFrom = new Array<Square>(row.length).fill(-1);
  for (const square of cats) cameFrom[square] = square;
  cameFrom[mouse] = mouse;
  const queue = [mouse];
  for (let square of queue) {
    if (row[square] <= rearRow) {
      const path = [square];
      while (square !== mouse) path.push((square = cameFrom[square]));
      return path.reverse();
    }
    for (const next of around[square]) {
      if (cameFrom[next] >= 0) continue;
      cameFrom[next] = square;
      queue.push(next);
    }
  }
  return null;
}

/** The number of moves in the `freePath`, or Infinity. */
export function freePathLength(board: Board, pieces: Pieces): number {
  return (freePath(board, pieces)?.length ?? Infinity) - 1;
}
