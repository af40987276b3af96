import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { State } from '../store/state';
import type { App } from '../store/store';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('Components must be rendered inside AppContext.');
  return app;
}

export function useAppState<T>(select: (state: State) => T): T {
  return useStore(useApp().store, select);
}

/** For the few components that are drawn from most of the state. */
export function useWholeState(): State {
  return useStore(useApp().store);
}
