// The one way to fetch a part of the app that the user is waiting for. While `state.loads` holds
// anything, the clock stands still and the page shows that it is loading, or that loading failed.
import { askEngineAgain, nothing } from './actions';
import type { App } from './app';
import type { Load } from './state';

/**
 * Runs `fetchPart`, such as `() => import('./saving')`, and again whenever the user asks to retry.
 * It never rejects. The result is undefined if the load is cancelled: by the user, by
 * `cancelLoad`, or by a later load with the same `name`.
 */
export function load<T>(
  app: App,
  name: string,
  fetchPart: () => Promise<T>,
  onCancel: Load['onCancel'] = nothing,
): Promise<T | undefined> {
  cancelLoad(app, name);
  return new Promise((resolve) => {
    let attempts = 0;
    let isOver = false;

    function record(status: Load['status'] | null): void {
      if (isOver) return;
      isOver = status === null;
      app.update((state) => {
        const others = state.loads.filter((other) => other.name !== name);
        const own = status && { name, status, attempts, onCancel, retry: attempt, cancel: finish };
        return { ...state, loads: own ? [...others, own] : others };
      });
    }

    function finish(part?: T): void {
      record(null);
      resolve(part);
    }

    function attempt(): void {
      const number = ++attempts;
      record('pending');
      fetchPart().then(finish, (error: unknown) => {
        console.error(error);
        if (number === attempts) record('failed');
      });
    }

    attempt();
  });
}

/** Asks again for all that the user is waiting for: every load, and an engine that gave no answer. */
export function tryAgain(app: App): void {
  for (const { retry } of app.store.getState().loads) retry();
  app.update(askEngineAgain);
}

/** Stops waiting for the load with this name, if there is one. */
export function cancelLoad({ store }: App, name: string): void {
  const { loads } = store.getState();
  loads.find((one) => one.name === name)?.cancel();
}
