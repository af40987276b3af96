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
import { isTaken } from '../keyboard';
import { useListener } from '../use-listener';
import { cellElement, pointOf, squareAtPoint, type Point, type View } from './geometry';

/** A set of keys: 0 is the arrows and Enter, 1 is W A S D and Space. */
type KeySet = 0 | 1;

// Letters are matched by physical key, so that W A S D stay together on every keyboard layout.
const KEYS: Record<string, { keySet: KeySet; direction?: Point } | undefined> = {
  ArrowUp: { keySet: 0, direction: { x: 0, y: -1 } },
  ArrowLeft: { keySet: 0, direction: { x: -1, y: 0 } },
  ArrowDown: { keySet: 0, direction: { x: 0, y: 1 } },
  ArrowRight: { keySet: 0, direction: { x: 1, y: 0 } },
  Enter: { keySet: 0 },
  KeyW: { keySet: 1, direction: { x: 0, y: -1 } },
  KeyA: { keySet: 1, direction: { x: -1, y: 0 } },
  KeyS: { keySet: 1, direction: { x: 0, y: 1 } },
  KeyD: { keySet: 1, direction: { x: 1, y: 0 } },
  Space: { keySet: 1 },
};

interface Cursors {
  readonly squares: readonly [Square, Square];
  /** The cursor that has the board's tab stop. */
  readonly keySet: KeySet;
  /** Whether a cursor key has been pressed. Until then, the two players' cursors stay hidden. */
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
  { gameKey, position, keySides, onPress }: BoardProps,
): Cursors & { readonly follow: (square: Square | null) => void } {
  const split = keySides.length > 1;
  const homeOf = (keySet: KeySet): Square => Math.max(0, position.cells.indexOf(keySides[keySet]));
  const homes = [homeOf(0), homeOf(1)] as const;
  const [stored, setCursors] = useState<Cursors>({
    squares: homes,
    keySet: 0,
    keysUsed: false,
    gameKey,
  });
  const kept: Cursors =
    stored.gameKey === gameKey ? stored : { ...stored, squares: homes, keySet: 0, gameKey };
  if (kept !== stored) setCursors(kept);
  const cursors: Cursors = split ? kept : { ...kept, keySet: 0 };

  /** The cursors after the latest click, for a key pressed before that state has rendered. */
  const clicked = useRef<Cursors | null>(null);

  function movedTo(from: Cursors, square: Square): Cursors {
    return {
      ...from,
      squares: from.keySet === 0 ? [square, from.squares[1]] : [from.squares[0], square],
    };
  }

  useListener(window, 'keydown', (event) => {
    const key = KEYS[event.key] ?? KEYS[event.code];
    const target = event.target as Element;
    if (!key || isTaken(event) || event.shiftKey) return;
    if (document.querySelector('dialog[open]') || target.closest('select, input, textarea')) return;
    const isOnBody = target === document.body;
    // With the focus off the board, arrows still move the cursor, and letters do when two people
    // share the keys. Enter and Space are left to a control that has the focus.
    const worksOffBoard = key.direction ? isOnBody || split || key.keySet === 0 : isOnBody && split;
    if (!worksOffBoard && !grid.current?.contains(target)) return;
    event.preventDefault();

    const keySet = split ? key.keySet : 0;
    const latest = clicked.current?.gameKey === gameKey ? clicked.current : cursors;
    const from = latest.squares[keySet];
    const { x, y } = pointOf(view, from);
    const square =
      (key.direction && squareAtPoint(view, { x: x + key.direction.x, y: y + key.direction.y })) ??
      from;
    cellElement(grid.current, view, square)?.focus();
    clicked.current = null;
    setCursors(movedTo({ ...latest, keySet, keysUsed: true }, square));
    if (!key.direction && !event.repeat) onPress(square, keySides[keySet]);
  });

  const refocus = useEffectEvent(() => {
    if (grid.current?.contains(document.activeElement))
      cellElement(grid.current, view, homes[0])?.focus();
  });

  useEffect(() => refocus(), [gameKey]);

  /** Moves the cursor of the side to move to a square that was clicked or focused. */
  function follow(square: Square | null): void {
    if (square === null || square === cursors.squares[cursors.keySet]) return;
    const moved = movedTo({ ...cursors, keySet: keySides[1] === position.turn ? 1 : 0 }, square);
    clicked.current = moved;
    // A transition, so that the move or selection is drawn before the cursor.
    startTransition(() => setCursors(moved));
  }

  return { ...cursors, follow };
}
