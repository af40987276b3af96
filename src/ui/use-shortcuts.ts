import { useEffect } from 'react';
import type { App } from '../store/store';
import { useApp } from './app-context';
import { WALKS, type WalkName } from './walks';

/** With Shift, since the plain arrows move the board's cursor. */
const WALK_KEYS: Record<string, WalkName | undefined> = {
  ArrowUp: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowDown: 'last',
};

function shortcutFor({ store, actions }: App, event: KeyboardEvent): (() => void) | undefined {
  const { dialog, settings, screen } = store.getState();
  const target = event.target as Element;
  if (event.key === 'Escape') return () => actions.showDialog(dialog ? null : 'menu');
  if (event.shiftKey) {
    const walk = WALK_KEYS[event.key];
    return walk && !dialog && screen === 'game' ? () => WALKS[walk](actions) : undefined;
  }
  // They would throw away what is being typed.
  if (!settings.functionKeys || target.closest('textarea, form')) return undefined;
  const functionKeys: Record<string, (() => void) | undefined> = {
    F1: () => actions.showDialog('help'),
    F2: () => actions.newGame(),
    F3: () => void actions.save(),
    F4: () => actions.showDialog('load'),
    // Anywhere else F5 reloads, as people expect.
    F5: target.closest('[role=grid]') ? () => actions.showDialog('about') : undefined,
  };
  return functionKeys[event.key];
}

export function useShortcuts(): void {
  const app = useApp();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const shortcut = shortcutFor(app, event);
      if (!shortcut) return;
      event.preventDefault();
      if (!event.repeat || event.shiftKey) shortcut();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [app]);
}
