import { columnOf, rowOf } from '../../engine/notation';
import type { Cell, Size, Square } from '../../engine/types';

export type Change =
  | { readonly kind: 'slide'; readonly square: Square; readonly from: Square }
  | { readonly kind: 'flip' | 'appear'; readonly square: Square };

export function distance(size: Size, a: Square, b: Square): number {
  return Math.max(
    Math.abs(rowOf(size, a) - rowOf(size, b)),
    Math.abs(columnOf(size, a) - columnOf(size, b)),
  );
}

/** What must move on screen to get from one board to another of the same size. */
export function changesBetween(
  size: Size,
  before: readonly Cell[],
  after: readonly Cell[],
): Change[] {
  const changed = after.flatMap((cell, square) => (cell === before[square] ? [] : [square]));
  // A piece that turns over has not left its square; only a board with flips gains or loses pieces.
  const flips = before.filter(Boolean).length !== after.filter(Boolean).length;
  const vacated = new Set(flips ? [] : changed);
  return changed
    .filter((square) => after[square] !== null)
    .map((square): Change => {
      const from = [...vacated].find(
        (left) => before[left] === after[square] && distance(size, left, square) === 1,
      );
      if (from === undefined) return { kind: flips && before[square] ? 'flip' : 'appear', square };
      vacated.delete(from);
      return { kind: 'slide', square, from };
    });
}
