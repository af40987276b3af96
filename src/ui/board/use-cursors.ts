import {
  startTransition,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type RefObject,
} from 'react';
import type { Square } from '../../engine/core/types';
import type { BoardProps } from './props';
import { cellElement, pointOf, squareAtPoint, type Point, type View } from './geometry';

/** 0 has the arrows and Enter, 1 has W A S D and Space. */
type Hand = 0 | 1;

const [UP, LEFT, DOWN, RIGHT]: Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];

// Letters go by physical key, so that the four stay together on every layout.
const KEYS: Record<string, { hand: Hand; direction?: Point } | undefined> = {
  ArrowUp: { hand: 0, direction: UP },
  ArrowLeft: { hand: 0, direction: LEFT },
  ArrowDown: { hand: 0, direction: DOWN },
  ArrowRight: { hand: 0, direction: RIGHT },
  Enter: { hand: 0 },
  KeyW: { hand: 1, direction: UP },
  KeyA: { hand: 1, direction: LEFT },
  KeyS: { hand: 1, direction: DOWN },
  KeyD: { hand: 1, direction: RIGHT },
  Space: { hand: 1 },
};

interface Cursors {
  readonly squares: readonly [Square, Square];
  /** The cursor that has the board's tab stop. */
  readonly hand: Hand;
  /** Two cursors are only drawn for players who use them. */
  readonly keysUsed: boolean;
  readonly gameKey: string;
}

/**
 * The keyboard's cursors. Direction keys reach the board from anywhere they have no other job, so
 * two friends can start without first clicking on it.
 */
export function useCursors(
  grid: RefObject<HTMLElement | null>,
  view: View,
  { gameKey, position, hands, onPress }: BoardProps,
): Cursors & { readonly follow: (square: Square | null) => void } {
  const split = hands.length > 1;
  const homeOf = (hand: Hand): Square => Math.max(0, position.cells.indexOf(hands[hand]));
  const homes = [homeOf(0), homeOf(1)] as const;
  const [stored, setCursors] = useState<Cursors>({
    squares: homes,
    hand: 0,
    keysUsed: false,
    gameKey,
  });
  const kept: Cursors =
    stored.gameKey === gameKey ? stored : { ...stored, squares: homes, hand: 0, gameKey };
  if (kept !== stored) setCursors(kept);
  const cursors: Cursors = split ? kept : { ...kept, hand: 0 };

  /** Where a click has just put them, which a quick key must not miss. */
  const clicked = useRef<Cursors | null>(null);

  function movedTo(from: Cursors, square: Square): Cursors {
    return {
      ...from,
      squares: from.hand === 0 ? [square, from.squares[1]] : [from.squares[0], square],
    };
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = KEYS[event.key] ?? KEYS[event.code];
    const target = event.target as Element;
    if (
      !key ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.shiftKey
    )
      return;
    if (document.querySelector('dialog[open]') || target.closest('select, input, textarea')) return;
    // Enter and Space belong to the board only if no control has them, and letters only to the board.
    if (
      target !== document.body &&
      !grid.current?.contains(target) &&
      (!key.direction || (key.hand === 1 && !split))
    )
      return;
    if (target === document.body && !key.direction && !split) return;
    event.preventDefault();

    const hand = split ? key.hand : 0;
    const latest = clicked.current?.gameKey === gameKey ? clicked.current : cursors;
    const from = latest.squares[hand];
    const { x, y } = pointOf(view, from);
    const square =
      (key.direction && squareAtPoint(view, { x: x + key.direction.x, y: y + key.direction.y })) ??
      from;
    cellElement(grid.current, view, square)?.focus();
    clicked.current = null;
    setCursors(movedTo({ ...latest, hand, keysUsed: true }, square));
    if (!key.direction && !event.repeat) onPress(square, hands[hand]);
  });

  const refocus = useEffectEvent(() => {
    if (grid.current?.contains(document.activeElement))
      cellElement(grid.current, view, homes[0])?.focus();
  });

  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  useEffect(() => refocus(), [gameKey]);

  /** A click is made by the side to move, so it moves that side's cursor. */
  function follow(square: Square | null): void {
    if (square === null || square === cursors.squares[cursors.hand]) return;
    const moved = movedTo({ ...cursors, hand: hands[1] === position.turn ? 1 : 0 }, square);
    clicked.current = moved;
    // Not urgent: the click's own effect is drawn first.
    startTransition(() => setCursors(moved));
  }

  return { ...cursors, follow };
}
