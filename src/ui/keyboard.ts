import { inOrder, showDialog } from '../store/actions';
import { sceneOf } from '../store/board/input';
import { newGame } from '../store/play/actions';
import { PLAY } from '../store/play/place';
import type { App } from '../store/app';
import { useApp } from './app-context';
import { withFiles } from './on-demand';
import { useListener } from './use-listener';

let keyPressed = false;

/** Guesses whether there is a keyboard, from a mouse or from a key pressed outside a text field. */
export function hasKeyboard(): boolean {
  return keyPressed || matchMedia('(any-pointer: fine)').matches;
}

/** Whether a key press is already handled, or is a browser shortcut with Ctrl, Cmd or Alt. */
export function isTaken(event: KeyboardEvent): boolean {
  return event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
}

/** A ref that moves the focus to new content, so that a screen reader starts there. */
export function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

/** Focuses the square that the keyboard cursor is on. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('[data-square][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

function shortcutFor(app: App, event: KeyboardEvent): (() => void) | undefined {
  const { dialog, settings, place } = app.store.getState();
  const target = event.target as Element;
  if (event.key === 'Escape') return () => app.update(showDialog(dialog ? null : 'menu'));
  // Function keys are off in a dialog's text areas and forms, where they would discard what is being typed.
  if (event.shiftKey || !settings.functionKeys || (dialog && target.closest('textarea, form')))
    return undefined;
  // New game and Save are off while a list of games hides the game that they would act on.
  const hidesGame = dialog === 'load' || dialog === 'import' || dialog === 'list';
  const functionKeys: Record<string, (() => void) | undefined> = {
    F1: () => app.update(showDialog('help')),
    F2: () => !hidesGame && place === PLAY && app.update(inOrder(showDialog(null), newGame())),
    F3: () => !hidesGame && withFiles(app, ({ save }) => save(app)),
    F4: () => app.update(showDialog('load')),
    // F5 opens About only from the board. Elsewhere it reloads the page, as people expect.
    F5: target.closest('[role=grid]') ? () => app.update(showDialog('about')) : undefined,
  };
  return functionKeys[event.key];
}

export function useShortcuts(): void {
  const app = useApp();
  useListener(window, 'keydown', (event) => {
    keyPressed ||= !(event.target as Element).closest('input, textarea');
    const shortcut = !isTaken(event) && shortcutFor(app, event);
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat) shortcut();
  });
  // When two share the keyboard, Space plays a move, so a clicked button must not keep the focus.
  function refocusBoard({ detail, target }: MouseEvent): void {
    const state = app.store.getState();
    const byPointer = detail > 0 && (target as Element).closest('button, a');
    if (byPointer && !state.dialog && sceneOf(state)?.splitKeys) focusBoard();
  }
  useListener(window, 'click', refocusBoard, { capture: true });
}

/** A ref that selects a field's text, for the user to copy by hand. */
export function selectAll(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
