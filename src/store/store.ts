import { createStore } from 'zustand/vanilla';
import { GAME_IDS } from '../engine/core/types';
import { USUAL_SETTINGS } from '../storage/settings';
import { inOrder } from './actions';
import { persist } from './effects/persist';
import { keepTime } from './effects/clock';
import { runEngine } from './effects/engine';
import type { App, Effect } from './app';
import { flagFall, runClocks } from './play/clock';
import { PLAY } from './play/place';
import { usualMatch, type PlayState } from './play/state';
import type { restoreState } from './games/restore';
import type { Services } from './services';
import type { Action, AppEvent, State } from './state';

export { LANGUAGES, type Language } from '../storage/settings';

function firstState({ newId }: Services): State {
  const matches = Object.fromEntries(
    GAME_IDS.map((game) => [game, usualMatch(newId(), game)]),
  ) as PlayState['matches'];
  return {
    place: PLAY,
    game: USUAL_SETTINGS.lastGame,
    play: { matches, previous: null, hint: 'none' },
    learn: {},
    analyse: {},
    selected: null,
    objection: null,
    values: new Map(),
    progress: null,
    stalled: false,
    standIn: {},
    loads: [],
    dialog: null,
    notice: null,
    settings: USUAL_SETTINGS,
    achievements: {},
    itemChanges: 0,
    storageFails: false,
  };
}

export function createApp(
  services: Services,
  restore: typeof restoreState = (first) => first,
): App {
  const store = createStore<State>(() => restore(firstState(services), services));
  const effects: Effect[] = [];

  function update(action: Action): void {
    const events: AppEvent[] = [];
    const context = {
      now: services.now(),
      date: services.date(),
      newId: services.newId,
      newSecret: services.newSecret,
      emit: (event: AppEvent) => void events.push(event),
    };
    // Time is checked first, so that a late move cannot land even if no timer has run.
    store.setState(inOrder(flagFall, action, runClocks)(store.getState(), context), true);
    for (const effect of effects) {
      // An effect that throws must not stop the other effects.
      try {
        effect(store.getState(), events);
      } catch (error) {
        console.error(error);
      }
    }
  }

  const addEffect: App['addEffect'] = (effect) => void effects.push(effect);
  const app: App = { store, services, navigations: { count: 0, arrived: 0 }, update, addEffect };
  effects.push(persist(app), keepTime(app), runEngine(app));
  return app;
}
