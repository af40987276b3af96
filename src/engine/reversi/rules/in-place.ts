import type { Move, Size } from '../../core/types';
import { raysOf } from './rules';

/** Flips what `side` outflanks along the rays, and says whether there was anything. */
function flip(rays: readonly (readonly number[])[], board: Int8Array, side: number): boolean {
  let hasFlipped = false;
  for (let direction = 0; direction < rays.length; direction++) {
    const ray = rays[direction];
    let step = 0;
    while (step < ray.length - 1 && board[ray[step]] === -side) step++;
    if (step === 0 || board[ray[step]] !== side) continue;
    hasFlipped = true;
    while (step > 0) board[ray[--step]] = side;
  }
  return hasFlipped;
}

/** See `AnalysisDefinition.playInPlace`. A move that flips nothing for `side` follows its pass. */
export function playInPlace(size: Size, board: Int8Array, { to }: Move, side: number): number {
  const rays = raysOf(size)[to];
  const mover = flip(rays, board, side) ? side : -side;
  if (mover !== side) flip(rays, board, mover);
  return (board[to] = mover);
}
