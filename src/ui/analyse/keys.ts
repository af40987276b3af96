import { useEffect } from 'react';
import { switchVariation, walk } from '../../store/analyse/actions';
import type { Action } from '../../store/state';
import { useApp } from '../app-context';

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
  return !!(document.querySelector('dialog[open]') ?? (target as Element).closest('textarea'));
}

/** Arrows step through the game, unless the board was focused by keyboard and Shift is up. */
export function useStepKeys(): void {
  const { update } = useApp();
  useEffect(() => {
    /** The element that has the focus because it was clicked, if any. */
    let clicked: Element | null = null;
    function onClick({ detail }: MouseEvent): void {
      if (detail > 0) clicked = document.activeElement;
    }
    function onKey(event: KeyboardEvent): void {
      const action = (event.shiftKey ? WITH_SHIFT : KEYS)[event.key];
      const target = event.target as Element;
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      const isCursor = !event.shiftKey && target !== clicked && target.closest('[role=grid]');
      if (isCursor || isForDialogOrText(event)) return;
      event.preventDefault();
      update(action);
    }
    const listening = new AbortController();
    const { signal } = listening;
    // Listening on the document gets these keys before the board's cursor, which uses the window.
    document.addEventListener('keydown', onKey, { signal });
    document.addEventListener('click', onClick, { signal });
    document.addEventListener('focusin', () => (clicked = null), { signal });
    return () => listening.abort();
  }, [update]);
}

/** Imports pasted text by handing it to the page as a dropped file. */
export function usePaste(): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData('text');
      if (!text || isForDialogOrText(event)) return;
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], ''));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
