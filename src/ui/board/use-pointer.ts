import {
  useRef,
  type DOMAttributes,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { parseSquare } from '../../engine/core/notation';
import type { Square } from '../../engine/core/types';
import { useListener } from '../use-listener';
import type { BoardProps } from './props';
import { aimedSquare, squareAtPoint, type View } from './geometry';
import { pieceElement } from './Pieces';

/** A pointer that moves less than this is tapping, not dragging. */
const TAP_PIXELS = 6;

interface Drag {
  readonly pointer: number;
  readonly from: Square;
  readonly piece: HTMLElement;
  readonly x: number;
  readonly y: number;
  moved: boolean;
  /** The piece is back on its square, and the pointer does nothing until it is released. */
  isCancelled?: boolean;
}

interface PointerInput {
  readonly handlers: DOMAttributes<HTMLElement>;
  /** The square that a piece was just dropped on, which needs no slide. `useMotion` clears it. */
  readonly dropped: RefObject<Square | null>;
}

function putBack({ piece }: Drag): void {
  piece.classList.remove('dragged');
  piece.style.transform = '';
}

export function squareOfEvent(view: View, event: SyntheticEvent): Square | null {
  const name = (event.target as Element).closest<HTMLElement>('[data-square]')?.dataset.square;
  return name ? parseSquare(view.size, name) : null;
}

/** Turns clicks and taps into presses, and drags into a pick-up and a drop. */
export function usePointer(view: View, board: BoardProps): PointerInput {
  const { movable, targets } = board;
  const drag = useRef<Drag | null>(null);
  const dropped = useRef<Square | null>(null);
  const swallowClick = useRef(false);

  /** The square under the pointer, or the one legal square that it narrowly missed. */
  function meantSquare(event: MouseEvent<HTMLElement>): Square | null {
    const box = event.currentTarget.getBoundingClientRect();
    const pixels = box.width / view.size.columns;
    const point = { x: (event.clientX - box.left) / pixels, y: (event.clientY - box.top) / pixels };
    const hit = squareAtPoint(view, point);
    if (hit !== null && movable.includes(hit)) return hit;
    return aimedSquare(view, point, pixels, targets.length > 0 ? targets : movable) ?? hit;
  }

  function finish(event: PointerEvent<HTMLElement>): Drag | null {
    const ended = drag.current;
    if (ended?.pointer !== event.pointerId) return null;
    putBack(ended);
    drag.current = null;
    return ended;
  }

  function cancel(active: Drag): void {
    active.isCancelled = true;
    swallowClick.current = true;
    putBack(active);
    if (board.selected === active.from) board.onPress(active.from);
  }

  // Esc only cancels the drag. A function key cancels it too, since it may open a dialog.
  function onKey(event: KeyboardEvent): void {
    const active = drag.current;
    if (!active?.moved || active.isCancelled || !/^(Escape|F\d)$/.test(event.key)) return;
    if (event.key === 'Escape') event.preventDefault();
    cancel(active);
  }
  useListener(window, 'keydown', onKey, { capture: true });

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      swallowClick.current = false;
      dropped.current = null;
      const from = squareOfEvent(view, event);
      const piece =
        from !== null && movable.includes(from) && pieceElement(event.currentTarget, from);
      const { pointerId: pointer, clientX: x, clientY: y } = event;
      drag.current = piece ? { pointer, from, piece, x, y, moved: false } : null;
    },
    onPointerMove(event) {
      const active = drag.current;
      if (active?.pointer !== event.pointerId) return;
      if (event.buttons === 0) return void finish(event);
      if (active.isCancelled) return;
      // A second button, pressed while the first is down, arrives as a move.
      if (event.buttons > 1) return cancel(active);
      const [dx, dy] = [event.clientX - active.x, event.clientY - active.y];
      if (!active.moved) {
        if (Math.hypot(dx, dy) < TAP_PIXELS) return;
        active.moved = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        board.onPickUp(active.from);
      }
      active.piece.classList.add('dragged');
      active.piece.style.transform = `translate(${dx}px, ${dy}px)`;
    },
    onPointerUp(event) {
      const ended = finish(event);
      if (!ended?.moved || ended.isCancelled) return;
      swallowClick.current = true;
      const to = meantSquare(event);
      if (to === null || to === ended.from) return;
      dropped.current = to;
      board.onDrop({ from: ended.from, to });
    },
    onPointerCancel: (event) => void finish(event),
    onContextMenu: (event) => void (drag.current && event.preventDefault()),
    onClick(event) {
      const square = swallowClick.current ? null : squareOfEvent(view, event);
      swallowClick.current = false;
      if (square === null) return;
      // Near misses are not checked for a direct hit, or a screen reader's click (no coordinates).
      const isExact = event.detail === 0 || targets.includes(square) || movable.includes(square);
      board.onPress(isExact ? square : (meantSquare(event) ?? square));
    },
  };

  return { handlers, dropped };
}
