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

/** Plain arrows belong to the board's cursor, except in the panel. With Shift they always walk. */
export function useWalkingKeys(): void {
  const { update } = useApp();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = (event.shiftKey ? WITH_SHIFT : KEYS)[event.key];
      const target = event.target as Element;
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (document.querySelector('dialog[open]') || target.closest('textarea')) return;
      if (!event.shiftKey && !target.closest('.panel')) return;
      event.preventDefault();
      update(action);
    }
    // On the document it is heard before the board, which listens on the window.
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [update]);
}
