import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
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

/** For components that are drawn from much of the state, but need no redraw for the named fields. */
export function useStateExcept(...ignored: (keyof State)[]): State {
  const { store } = useApp();
  const isWatched = ([field]: [string, unknown]): boolean =>
    !ignored.includes(field as keyof State);
  useStore(
    store,
    useShallow((state) =>
      Object.entries(state)
        .filter(isWatched)
        .map(([, value]) => value),
    ),
  );
  return store.getState();
}
