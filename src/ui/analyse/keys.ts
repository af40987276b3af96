import { useRef } from 'react';
import { redoEdit, switchVariation, undoEdit, walk } from '../../store/analyse/actions';
import type { Action } from '../../store/state';
import { useApp } from '../app-context';
import { isTaken } from '../keyboard';
import { useListener } from '../use-listener';

const KEYS: Readonly<Record<string, Action | undefined>> = {
  ArrowLeft: walk(-1),
  ArrowRight: walk(1),
  ArrowUp: switchVariation(-1),
  ArrowDown: switchVariation(1),
  Home: walk(-Infinity),
  End: walk(Infinity),
};

const WITH_SHIFT: typeof KEYS = { ...KEYS, ArrowUp: KEYS.Home, ArrowDown: KEYS.End };

function isForDialogOrText({ target }: Event): boolean {
  return !!(
    document.querySelector('dialog[open]') ?? (target as Element).closest('textarea, input, select')
  );
}

/** Arrows step through the game, unless the board was focused by keyboard and Shift is up. */
export function useStepKeys(): void {
  const { update } = useApp();
  /** The element that has the focus because it was clicked, if any. */
  const clicked = useRef<Element | null>(null);
  useListener(document, 'focusin', () => (clicked.current = null));
  useListener(document, 'click', ({ detail }) => {
    if (detail > 0) clicked.current = document.activeElement;
  });
  // Listening on the document gets these keys before the board's cursor, which uses the window.
  useListener(document, 'keydown', (event) => {
    const action = (event.shiftKey ? WITH_SHIFT : KEYS)[event.key];
    if (!action || isTaken(event) || isForDialogOrText(event)) return;
    const target = event.target as Element;
    if (!event.shiftKey && target !== clicked.current && target.closest('[role=grid]')) return;
    event.preventDefault();
    update(action);
  });
}

/** Ctrl+Z and Ctrl+Shift+Z, except in a text field, which has an Undo of its own. */
export function useUndoKeys(): void {
  const { update } = useApp();
  useListener(document, 'keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    if (!isUndo || isForDialogOrText(event)) return;
    event.preventDefault();
    update(event.shiftKey ? redoEdit : undoEdit);
  });
}

/** Imports pasted text by handing it to the page as a dropped file. */
export function usePaste(): void {
  useListener(document, 'paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || isForDialogOrText(event)) return;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], ''));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
}
