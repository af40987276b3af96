import { useEffect } from 'react';
import { inOrder, showDialog } from '../store/actions';
import { sceneOf } from '../store/board/input';
import { newGame } from '../store/play/actions';
import { PLAY } from '../store/play/place';
import type { App } from '../store/app';
import { useApp } from './app-context';
import { withFiles } from './on-demand';

let keyPressed = false;

/** A page cannot ask. A mouse suggests a keyboard, and so does a key pressed outside a field. */
export function hasKeyboard(): boolean {
  return keyPressed || matchMedia('(any-pointer: fine)').matches;
}

/** A ref that moves the focus to new content, so that a screen reader starts there. */
export function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

/** Gives the keys back to the board's cursor. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('[data-square][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

function shortcutFor(app: App, event: KeyboardEvent): (() => void) | undefined {
  const { dialog, settings, place } = app.store.getState();
  const target = event.target as Element;
  if (event.key === 'Escape') return () => app.update(showDialog(dialog ? null : 'menu'));
  // They would throw away what is being typed.
  if (event.shiftKey || !settings.functionKeys || target.closest('textarea, form'))
    return undefined;
  // Over a list of games they would act on one that is not in view.
  const hidesGame = dialog === 'load' || dialog === 'import';
  const functionKeys: Record<string, (() => void) | undefined> = {
    F1: () => app.update(showDialog('help')),
    F2: () => !hidesGame && place === PLAY && app.update(inOrder(showDialog(null), newGame())),
    F3: () => !hidesGame && withFiles(app, ({ save }) => save(app)),
    F4: () => app.update(showDialog('load')),
    // Anywhere else F5 reloads, as people expect.
    F5: target.closest('[role=grid]') ? () => app.update(showDialog('about')) : undefined,
  };
  return functionKeys[event.key];
}

export function useShortcuts(): void {
  const app = useApp();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      keyPressed ||= !(event.target as Element).closest('input, textarea');
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const shortcut = shortcutFor(app, event);
      if (!shortcut) return;
      event.preventDefault();
      if (!event.repeat) shortcut();
    }
    // Otherwise a friend's next Space would press the same button again.
    function handKeysBack({ detail, target }: MouseEvent): void {
      const state = app.store.getState();
      const byPointer = detail > 0 && (target as Element).closest('button, a');
      if (byPointer && !state.dialog && sceneOf(state)?.splitKeys) focusBoard();
    }
    addEventListener('keydown', onKey);
    addEventListener('click', handKeysBack, true);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('click', handKeysBack, true);
    };
  }, [app]);
}
