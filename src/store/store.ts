import { createStore, type StoreApi } from 'zustand/vanilla';
import { readSettings, type Settings } from '../storage/settings';
import { createFileActions, type FileActions } from './file-actions';
import { createGameActions, type GameActions } from './game-actions';
import { createPersistence, restoreMatches } from './persistence';
import { createPlayActions, type PlayActions } from './play-actions';
import type { Context, Services } from './services';
import { flagFall, settle } from './settle';
import type { Dialog, Notice, State } from './state';
import { createStudyActions, type StudyActions } from './study-actions';
import { createThinker } from './thinking';
import { createTimekeeper } from './timekeeper';

export { LANGUAGES, type Language, type Settings } from '../storage/settings';

export interface Actions extends PlayActions, GameActions, StudyActions, FileActions {
  showDialog(dialog: Dialog | null): void;
  showNotice(notice: Notice | null): void;
  changeSettings(change: Partial<Settings>): void;
  askEngineAgain(): void;
  saveClock(): void;
}

export interface App {
  readonly store: StoreApi<State>;
  readonly actions: Actions;
}

function initialState(services: Services): State {
  const settings = readSettings(services.shelf);
  return {
    ...restoreMatches(services),
    settings,
    screen: 'game',
    game: settings.lastGame,
    previous: null,
    study: null,
    review: null,
    selected: null,
    objection: null,
    showHint: false,
    showValues: false,
    analysis: null,
    progress: null,
    stalled: false,
    losses: 0,
    dialog: null,
  };
}

export function createApp(services: Services): App {
  const store = createStore<State>(() => initialState(services));
  const update: Context['update'] = (change) => {
    const now = services.now();
    store.setState((state) => settle(state, change(flagFall(state, now)), now), true);
  };
  const context: Context = { ...services, get: store.getState, update };
  const set = (change: Partial<State>): void => update((state) => ({ ...state, ...change }));

  const { saveChanges, saveClock } = createPersistence(context);
  const think = createThinker(context);
  store.subscribe(saveChanges);
  store.subscribe(createTimekeeper(context, saveClock));
  store.subscribe(think);
  think();

  const gameActions = createGameActions(context);
  const actions: Actions = {
    ...createPlayActions(context),
    ...gameActions,
    ...createStudyActions(context),
    ...createFileActions(context, gameActions.goHome),
    showDialog: (dialog) => set({ dialog }),
    showNotice: (notice) => set({ notice }),
    changeSettings: (change) => set({ settings: { ...store.getState().settings, ...change } }),
    askEngineAgain: () => set({ stalled: false }),
    saveClock,
  };
  return { store, actions };
}
