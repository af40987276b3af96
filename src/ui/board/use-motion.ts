import { useLayoutEffect, useRef, type RefObject } from 'react';
import { sameSize } from '../../engine/notation';
import type { Cell, Square } from '../../engine/types';
import { changesBetween, distance } from './changes';
import { cellElement, pointOf, type View } from './geometry';

const SLIDE_MS = 150;
const FLIP_MS = 340;
const RIPPLE_MS = 45;

// Until it is edge-on, a turning disc shows its old colour.
const FLIP: Keyframe[] = [
  { scale: '1 1', filter: 'invert(1)' },
  { scale: '0.04 1.08', filter: 'invert(1)', offset: 0.5 },
  { scale: '0.04 1.08', filter: 'none', offset: 0.5 },
  { scale: '1 1', filter: 'none' },
];

/** Animates the difference between two boards. It only decorates: the new board is already there. */
export function useMotion(
  grid: RefObject<HTMLElement | null>,
  view: View,
  cells: readonly Cell[],
  lastSquare: Square | null,
  takeDropped: () => Square | null,
): void {
  const shown = useRef({ size: view.size, cells, slideEnd: 0 });

  useLayoutEffect(() => {
    const before = shown.current;
    if (before.cells === cells) return;
    const now = performance.now();
    const dropped = takeDropped();
    shown.current = { ...before, size: view.size, cells };
    if (!sameSize(before.size, view.size) || matchMedia('(prefers-reduced-motion: reduce)').matches)
      return;

    const changes = changesBetween(view.size, before.cells, cells).filter(
      ({ square }) => square !== dropped,
    );
    for (const change of changes) {
      const piece = cellElement(grid.current, view, change.square)?.querySelector('.piece');
      if (!piece?.animate) continue;
      if (change.kind === 'slide') {
        // A reply waits for the move it answers, so that the eye can follow both.
        const waits =
          changes.length > 1 ? SLIDE_MS : Math.max(0, Math.min(before.slideEnd - now, SLIDE_MS));
        const delay = change.square === lastSquare ? waits : 0;
        const [from, to] = [pointOf(view, change.from), pointOf(view, change.square)];
        const translate = [`${100 * (from.x - to.x)}% ${100 * (from.y - to.y)}%`, '0 0'];
        piece.animate(
          { translate },
          { duration: SLIDE_MS, delay, easing: 'ease-out', fill: 'backwards' },
        );
        shown.current.slideEnd = now + delay + SLIDE_MS;
      } else if (change.kind === 'flip') {
        const delay = RIPPLE_MS * distance(view.size, lastSquare ?? change.square, change.square);
        piece.animate(FLIP, { duration: FLIP_MS, delay, fill: 'backwards' });
      } else {
        piece.animate(
          { scale: [0.6, 1], opacity: [0.4, 1] },
          { duration: SLIDE_MS, easing: 'ease-out' },
        );
      }
    }
  });
}
