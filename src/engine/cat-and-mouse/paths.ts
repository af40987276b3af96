import type { Board, Pieces } from './board';

/** Where the mouse could go if the cats stood still. */
export interface Reach {
  /** Steps until it is level with the rearmost cat and cannot be stopped; Infinity if fenced in. */
  readonly stepsToFreedom: number;
  /** The squares it can reach short of that, its own included. */
  readonly room: number;
}

export function reachOf(board: Board, { cats, mouse }: Pieces): Reach {
  const rearRow = board.row[cats[0]];
  const seen = new Array<boolean>(board.row.length).fill(false);
  for (const square of [...cats, mouse]) seen[square] = true;
  const queue = [mouse];
  let visited = 0;
  for (let steps = 0; visited < queue.length; steps++) {
    for (const end = queue.length; visited < end; visited++) {
      if (board.row[queue[visited]] <= rearRow) return { stepsToFreedom: steps, room: visited };
      for (const next of board.around[queue[visited]]) {
        if (!seen[next]) queue.push(next);
        seen[next] = true;
      }
    }
  }
  return { stepsToFreedom: Infinity, room: visited };
}

export function isFencedIn(board: Board, pieces: Pieces): boolean {
  return reachOf(board, pieces).stepsToFreedom === Infinity;
}
