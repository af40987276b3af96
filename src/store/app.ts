import type { StoreApi } from 'zustand/vanilla';
import type { Services } from './services';
import type { Action, AppEvent, State } from './state';

/** Follows the state. It is called after every update, with what the action said had happened. */
export type Effect = (state: State, events: readonly AppEvent[]) => void;

export interface App {
  readonly store: StoreApi<State>;
  readonly services: Services;
  /** The number of navigations so far, counting the page load, and how many have arrived. */
  readonly navigations: { count: number; arrived: number };
  readonly update: (action: Action) => void;
  readonly addEffect: (effect: Effect) => void;
}
