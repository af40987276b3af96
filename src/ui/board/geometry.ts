import type { CSSProperties } from 'react';
import { columnOf, rowOf, squareAt } from '../../engine/core/notation';
import type { Size, Square } from '../../engine/core/types';
import type { Turning } from '../../store/board/scene';

/** A board's size and orientation on screen. `flipped` rotates it by 180 degrees. */
export interface View extends Turning {
  readonly size: Size;
  readonly flipped: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

function reversed({ size, flipped, mirrored }: View, square: Square): Square {
  const index = flipped ? size.rows * size.columns - 1 - square : square;
  return mirrored ? index + size.columns - 1 - 2 * columnOf(size, index) : index;
}

function transpose({ size, transposed }: View, square: Square): Square {
  return transposed ? columnOf(size, square) * size.columns + rowOf(size, square) : square;
}

/** A square's index on screen, counted in reading order. `squareIn` is the inverse. */
function screenIndexOf(view: View, square: Square): Square {
  return reversed(view, transpose(view, square));
}

export function squareIn(view: View, index: Square): Square {
  return transpose(view, reversed(view, index));
}

/** A square's column and row on screen, counted from the top left. */
export function pointOf(view: View, square: Square): Point {
  const index = screenIndexOf(view, square);
  return { x: columnOf(view.size, index), y: rowOf(view.size, index) };
}

export function squareAtPoint(view: View, { x, y }: Point): Square | null {
  const index = squareAt(view.size, Math.floor(y), Math.floor(x));
  return index === null ? null : squareIn(view, index);
}

/** On squares smaller than a fingertip, a tap may miss by `MISS_PIXELS` and still count. */
const SMALL_SQUARE_PIXELS = 36;
const MISS_PIXELS = 12;

/** The square of `wanted` that a tap clearly meant, if squares (`pixels` wide) are small. */
export function aimedSquare(
  view: View,
  point: Point,
  pixels: number,
  wanted: readonly Square[],
): Square | null {
  if (pixels >= SMALL_SQUARE_PIXELS) return null;
  const miss = (square: Square): number => {
    const { x, y } = pointOf(view, square);
    const off = (at: number, edge: number): number => Math.max(0, edge - at, at - edge - 1);
    return pixels * Math.hypot(off(point.x, x), off(point.y, y));
  };
  const near = wanted
    .filter((square) => miss(square) <= MISS_PIXELS)
    .sort((a, b) => miss(a) - miss(b));
  // If two squares are in reach, the nearer wins only at less than half the other's distance.
  const isClear = near.length === 1 || (near.length > 1 && 2 * miss(near[0]) < miss(near[1]));
  return isClear ? near[0] : null;
}

export function cellElement(
  grid: HTMLElement | null,
  view: View,
  square: Square,
): HTMLElement | undefined {
  return grid?.querySelectorAll<HTMLElement>('[data-square]')[screenIndexOf(view, square)];
}

export function sizeVariables({ rows, columns }: Size): CSSProperties {
  return { '--rows': rows, '--columns': columns } as CSSProperties;
}

export function isDark(size: Size, square: Square): boolean {
  return (rowOf(size, square) + columnOf(size, square)) % 2 === 0;
}
