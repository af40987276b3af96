import type { StoreApi } from 'zustand/vanilla';
import type { GameId } from '../engine/core/types';
import type { Services } from './services';
import type { Action, AppEvent, State } from './state';

/** What navigation remembers of the places visited since the page opened. */
export interface Visits {
  /** The first is to the address that the page opened on. */
  count: number;
  /** For each game, Play's match as it was when Analyse was last opened. */
  readonly analysed: Partial<Record<GameId, string>>;
}

/** Follows the state. It is called after every update, with what the action said had happened. */
export type Effect = (state: State, events: readonly AppEvent[]) => void;

export interface App {
  readonly store: StoreApi<State>;
  readonly services: Services;
  readonly visits: Visits;
  readonly update: (action: Action) => void;
  readonly addEffect: (effect: Effect) => void;
}
