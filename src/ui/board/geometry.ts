import type { CSSProperties } from 'react';
import { columnOf, rowOf, squareAt } from '../../engine/notation';
import type { Size, Square } from '../../engine/types';

/** A board as it is seen: flipping turns it half round. */
export interface View {
  readonly size: Size;
  readonly flipped: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Turns a square into its place on screen, and back. */
export function seen({ size, flipped }: View, square: Square): Square {
  return flipped ? size.rows * size.columns - 1 - square : square;
}

/** In squares from the top left of the screen. */
export function pointOf(view: View, square: Square): Point {
  const place = seen(view, square);
  return { x: columnOf(view.size, place), y: rowOf(view.size, place) };
}

export function squareAtPoint(view: View, { x, y }: Point): Square | null {
  const place = squareAt(view.size, Math.floor(y), Math.floor(x));
  return place === null ? null : seen(view, place);
}

export function cellElement(
  grid: HTMLElement | null,
  view: View,
  square: Square,
): HTMLElement | undefined {
  return grid?.querySelectorAll<HTMLElement>('[data-square]')[seen(view, square)];
}

/** For the style sheets. */
export function sizeVariables({ rows, columns }: Size): CSSProperties {
  return { '--rows': rows, '--columns': columns } as CSSProperties;
}

export function isDark(size: Size, square: Square): boolean {
  return (rowOf(size, square) + columnOf(size, square)) % 2 === 0;
}
