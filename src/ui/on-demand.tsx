import { useEffect, useState, type ComponentType, type FunctionComponent } from 'react';
import { inOrder, showDialog, showNotice } from '../store/actions';
import type { App } from '../store/app';
import { useApp } from './app-context';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/**
 * What `load` fetches, once it is there. `load` must be the same function every time; null fetches
 * nothing. A failed download leaves the game standing, and is tried again on the next use.
 */
export function useLoaded<T>(load: (() => Promise<T>) | null): T | undefined {
  const { update } = useApp();
  const [, redraw] = useState({});
  const value = load ? (loaded.get(load) as T | undefined) : undefined;
  useEffect(() => {
    if (!load || value !== undefined) return;
    load().then(
      (fetched) => {
        loaded.set(load, fetched);
        redraw({});
      },
      (error: unknown) => {
        console.error(error);
        update(inOrder(showDialog(null), showNotice({ kind: 'loadFailed' })));
      },
    );
  }, [load, value, update]);
  return value;
}

/** A component that is fetched when first shown. Unlike `React.lazy` it has no minimum delay. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return function OnDemand(props) {
    const fetched = { Component: useLoaded(load) };
    return fetched.Component && <fetched.Component {...props} />;
  };
}

/** Saving and downloading, which the first screen does not carry. */
export function withFiles(
  app: App,
  use: (files: typeof import('../store/games/saving')) => unknown,
): void {
  import('../store/games/saving').then(use, () => app.update(showNotice({ kind: 'loadFailed' })));
}
