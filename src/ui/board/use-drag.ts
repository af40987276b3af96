import { useRef, type DOMAttributes, type PointerEvent, type SyntheticEvent } from 'react';
import { parseSquare } from '../../engine/notation';
import type { Square } from '../../engine/types';
import { squareAtPoint, type View } from './geometry';

/** A finger wobbles this much in a tap. */
const TAP_PIXELS = 6;

interface Drag {
  readonly pointer: number;
  readonly from: Square;
  readonly piece: SVGElement;
  readonly x: number;
  readonly y: number;
  moved: boolean;
}

interface Dragging {
  readonly handlers: DOMAttributes<HTMLElement>;
  /** The square that a piece was just dropped on, and so need not slide to. */
  readonly takeDropped: () => Square | null;
}

export function squareOfEvent(view: View, event: SyntheticEvent): Square | null {
  const name = (event.target as Element).closest<HTMLElement>('[data-square]')?.dataset.square;
  return name ? parseSquare(view.size, name) : null;
}

/** Turns clicks and drags into presses: a drag is a press on the piece, then one where it lands. */
export function useDrag(view: View, onPress: (square: Square) => void): Dragging {
  const drag = useRef<Drag | null>(null);
  const dropped = useRef<Square | null>(null);
  const swallowClick = useRef(false);

  function finish(event: PointerEvent<HTMLElement>): Drag | null {
    const ended = drag.current;
    if (ended?.pointer !== event.pointerId) return null;
    ended.piece.classList.remove('dragged');
    ended.piece.style.translate = '';
    drag.current = null;
    return ended;
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      swallowClick.current = false;
      dropped.current = null;
      const from = squareOfEvent(view, event);
      const piece = (event.target as Element)
        .closest('.movable')
        ?.querySelector<SVGElement>('.piece');
      drag.current = null;
      if (from === null || !piece) return;
      drag.current = {
        pointer: event.pointerId,
        from,
        piece,
        x: event.clientX,
        y: event.clientY,
        moved: false,
      };
      onPress(from);
    },
    onPointerMove(event) {
      const active = drag.current;
      if (active?.pointer !== event.pointerId) return;
      if (event.buttons === 0) return void finish(event);
      const [dx, dy] = [event.clientX - active.x, event.clientY - active.y];
      if (!active.moved && Math.hypot(dx, dy) < TAP_PIXELS) return;
      if (!active.moved) event.currentTarget.setPointerCapture(event.pointerId);
      active.moved = true;
      active.piece.classList.add('dragged');
      active.piece.style.translate = `${dx}px ${dy}px`;
    },
    onPointerUp(event) {
      const ended = finish(event);
      if (!ended?.moved) return;
      swallowClick.current = true;
      const box = event.currentTarget.getBoundingClientRect();
      const square = squareAtPoint(view, {
        x: ((event.clientX - box.left) / box.width) * view.size.columns,
        y: ((event.clientY - box.top) / box.height) * view.size.rows,
      });
      if (square === null || square === ended.from) return;
      dropped.current = square;
      onPress(square);
    },
    onPointerCancel: (event) => void finish(event),
    onClick(event) {
      const square = swallowClick.current ? null : squareOfEvent(view, event);
      swallowClick.current = false;
      if (square !== null) onPress(square);
    },
  };

  function takeDropped(): Square | null {
    const square = dropped.current;
    dropped.current = null;
    return square;
  }

  return { handlers, takeDropped };
}
