import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { sceneOf } from '../store/board/input';
import type { Scene } from '../store/board/scene';
import type { State } from '../store/state';
import type { App } from '../store/app';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('Components must be rendered inside AppContext.');
  return app;
}

/** Selects a value from the state, and renders the component again when that value changes. */
export function useAppState<T>(select: (state: State) => T): T {
  return useStore(useApp().store, select);
}

export function useScene(): Scene | null {
  return useAppState(useShallow(sceneOf));
}
