import { useLayoutEffect, useRef, type RefObject } from 'react';
import { columnOf, rowOf, sameSize } from '../../engine/core/notation';
import type { Cell, Size, Square } from '../../engine/core/types';
import type { BoardProps } from './props';
import { pointOf, type View } from './geometry';
import { pieceElement } from './Pieces';

const SLIDE_MS = 220;
const FLIP_MS = 340;
const RIPPLE_MS = 45;
/** The pause before a newly opened game replays its last move, so that the player sees it. */
const ARRIVAL_MS = 350;

const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

// A flipping disc already has its new colour, so it is inverted for the first half of the turn.
const FLIP: Keyframe[] = [
  { scale: '1 1', filter: 'invert(1)' },
  { scale: '0.04 1.08', filter: 'invert(1)', offset: 0.5 },
  { scale: '0.04 1.08', filter: 'none', offset: 0.5 },
  { scale: '1 1', filter: 'none' },
];

type Change =
  | { readonly kind: 'slide'; readonly square: Square; readonly from: Square }
  | { readonly kind: 'flip' | 'appear'; readonly square: Square };

function distance(size: Size, a: Square, b: Square): number {
  return Math.max(
    Math.abs(rowOf(size, a) - rowOf(size, b)),
    Math.abs(columnOf(size, a) - columnOf(size, b)),
  );
}

/** The slides, flips and new pieces that turn one board into another of the same size. */
export function changesBetween(
  size: Size,
  before: readonly Cell[],
  after: readonly Cell[],
): Change[] {
  const changed = after.flatMap((cell, square) => (cell === before[square] ? [] : [square]));
  // If the number of pieces changed, discs were placed and flipped. Otherwise pieces slid.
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

/** Keyframes for a piece that hops to its square from `x` columns and `y` rows away. */
function slide(x: number, y: number): Keyframe[] {
  return [
    { transform: `translate(${100 * x}%, ${100 * y}%)` },
    { transform: `translate(${50 * x}%, ${50 * y - 22}%) scale(1.14)`, offset: 0.45 },
    { transform: 'translate(0, 3%) scale(1.06, 0.92)', offset: 0.85 },
    { transform: 'none' },
  ];
}

/** Animates each change of position. The new position is already drawn, so input never waits. */
export function useMotion(
  grid: RefObject<HTMLElement | null>,
  view: View,
  { gameKey, position, last }: BoardProps,
  droppedRef: RefObject<Square | null>,
): void {
  const shown = useRef({ gameKey: '', position, slideEnd: 0 });

  useLayoutEffect(() => {
    const was = shown.current;
    const isOpened = was.gameKey !== gameKey;
    if (was.position === position && !isOpened) return;
    const dropped = droppedRef.current;
    droppedRef.current = null;
    shown.current = { ...was, gameKey, position };
    const before = isOpened ? last?.before : was.position;
    if (!before || !sameSize(before.size, view.size) || REDUCED_MOTION.matches) return;

    const now = performance.now();
    const lastSquare = last?.move.to;
    const start = isOpened ? ARRIVAL_MS : 0;
    const changes = changesBetween(view.size, before.cells, position.cells);
    for (const change of changes.filter(({ square }) => square !== dropped)) {
      const piece = pieceElement(grid.current, change.square);
      const animate = (frames: Keyframe[], duration: number, delay: number): void =>
        void piece?.animate?.(frames, { duration, delay: start + delay, fill: 'backwards' });
      if (change.kind === 'slide') {
        // A reply's slide starts after that of the move before it, so that both can be followed.
        const waits =
          changes.length > 1 ? SLIDE_MS : Math.max(0, Math.min(was.slideEnd - now, SLIDE_MS));
        const delay = change.square === lastSquare ? waits : 0;
        const [from, to] = [pointOf(view, change.from), pointOf(view, change.square)];
        animate(slide(from.x - to.x, from.y - to.y), SLIDE_MS, delay);
        shown.current.slideEnd = now + delay + SLIDE_MS;
      } else if (change.kind === 'flip') {
        const away = distance(view.size, lastSquare ?? change.square, change.square);
        animate(FLIP, FLIP_MS, RIPPLE_MS * away);
      } else {
        animate([{ scale: 0.6, opacity: 0 }, {}], SLIDE_MS / 2, 0);
      }
    }
  });
}
