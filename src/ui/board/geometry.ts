import type { CSSProperties } from 'react';
import { columnOf, rowOf, squareAt } from '../../engine/core/notation';
import type { Size, Square } from '../../engine/core/types';
import type { Turning } from '../../store/board/scene';

/** A board as it is seen. Flipping turns it half round. */
export interface View extends Turning {
  readonly size: Size;
  readonly flipped: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

function reversed({ size, flipped, mirrored }: View, square: Square): Square {
  const spot = flipped ? size.rows * size.columns - 1 - square : square;
  return mirrored ? spot + size.columns - 1 - 2 * columnOf(size, spot) : spot;
}

function across({ size, transposed }: View, square: Square): Square {
  return transposed ? columnOf(size, square) * size.columns + rowOf(size, square) : square;
}

/** Spots on screen are counted as squares are. */
function spotOf(view: View, square: Square): Square {
  return reversed(view, across(view, square));
}

export function squareIn(view: View, spot: Square): Square {
  return across(view, reversed(view, spot));
}

/** In squares from the top left of the screen. */
export function pointOf(view: View, square: Square): Point {
  const spot = spotOf(view, square);
  return { x: columnOf(view.size, spot), y: rowOf(view.size, spot) };
}

export function squareAtPoint(view: View, { x, y }: Point): Square | null {
  const spot = squareAt(view.size, Math.floor(y), Math.floor(x));
  return spot === null ? null : squareIn(view, spot);
}

/** Below this size a square is smaller than a fingertip, which then often lands this far off. */
const SMALL_SQUARE_PIXELS = 36;
const MISS_PIXELS = 12;

/** On a board with squares of so few `pixels`, the only one of `wanted` that the point is on or beside. */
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
  // Between two, the nearer counts only if it is clearly so.
  const isClear = near.length === 1 || (near.length > 1 && 2 * miss(near[0]) < miss(near[1]));
  return isClear ? near[0] : null;
}

export function cellElement(
  grid: HTMLElement | null,
  view: View,
  square: Square,
): HTMLElement | undefined {
  return grid?.querySelectorAll<HTMLElement>('[data-square]')[spotOf(view, square)];
}

/** For the style sheets. */
export function sizeVariables({ rows, columns }: Size): CSSProperties {
  return { '--rows': rows, '--columns': columns } as CSSProperties;
}

export function isDark(size: Size, square: Square): boolean {
  return (rowOf(size, square) + columnOf(size, square)) % 2 === 0;
}
