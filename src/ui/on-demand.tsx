// Lets components use parts of the app that are not in the first download. See `store/loading.ts`.
import { useEffect, useId, useState, type ComponentType, type FunctionComponent } from 'react';
import type { App } from '../store/app';
import { cancelLoad, load } from '../store/loading';
import type { Action } from '../store/state';
import { useApp } from './app-context';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/**
 * Returns what `fetchPart` fetches, or undefined until then. Pass the same function on every render,
 * or null to fetch nothing. The user can cancel only if `onCancel` says how to go on without it.
 */
export function useLoaded<T>(
  fetchPart: (() => Promise<T>) | null,
  onCancel?: Action,
): T | undefined {
  const app = useApp();
  const name = useId();
  const [, redraw] = useState({});
  const value = fetchPart ? (loaded.get(fetchPart) as T | undefined) : undefined;
  useEffect(() => {
    if (!fetchPart || value !== undefined) return;
    void load(app, name, fetchPart, onCancel ?? null).then((part) => {
      if (part === undefined) return;
      loaded.set(fetchPart, part);
      redraw({});
    });
    return () => cancelLoad(app, name);
  }, [app, name, fetchPart, onCancel, value]);
  return value;
}

/** A component that is fetched when first shown. Unlike `React.lazy` it has no minimum delay. */
export function onDemand<Props extends object>(
  fetchComponent: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return function OnDemand(props) {
    const fetched = { Component: useLoaded(fetchComponent) };
    return fetched.Component && <fetched.Component {...props} />;
  };
}

/** Fetches the code for saving and downloading games, and then calls `use` with it. */
export function withFiles(
  app: App,
  use: (files: typeof import('../store/games/saving')) => unknown,
): void {
  void load(app, 'saving', () => import('../store/games/saving')).then(
    (files) => files && use(files),
  );
}
