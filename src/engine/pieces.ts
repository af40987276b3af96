import type { Position, Side } from './types';

export function countPieces({ cells }: Position, side: Side): number {
  return cells.filter((cell) => cell === side).length;
}
