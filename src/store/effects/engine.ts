import type { GameId } from '../../engine/core/types';
import { showNotice } from '../actions';
import type { Action, Notice, State, Task, TaskTools } from '../state';
import type { App, Effect } from '../app';

function withoutNotice(state: State, kind: Notice['kind']): State {
  return state.notice?.kind === kind ? { ...state, notice: null } : state;
}

/** Said when a stand-in takes over. From then on the opponent's name shows it. */
function noteStandIn(game: GameId, standsIn: boolean): Action {
  return (state) => ({
    ...withoutNotice(state, 'standIn'),
    standIn: { ...state.standIn, [game]: standsIn },
    ...(standsIn && { notice: { kind: 'standIn' } }),
  });
}

/**
 * The one place where the computer is asked. It runs the tasks that the place wants, and cancels a
 * task and drops its answer as soon as it is wanted no more.
 */
export function runEngine({ services, store, update }: App): Effect {
  const running = new Map<string, AbortController>();
  let troubleTold = false;

  // A lasting fault would otherwise be reported again on every move.
  function onTrouble(): void {
    if (!troubleTold) update(showNotice({ kind: 'engineRestarted' }));
    troubleTold = true;
  }

  async function run(task: Task, signal: AbortSignal): Promise<void> {
    const deliver = (action: Action): void => void (signal.aborted || update(action));
    const ask: TaskTools['ask'] = async (request, onProgress) => {
      const answer = await services.engine.ask(request, {
        signal,
        onTrouble,
        onProgress: (progress) => onProgress && deliver(onProgress(progress)),
      });
      if ('degraded' in answer && 'game' in request) {
        const stoodIn = store.getState().standIn[request.game] ?? false;
        if (answer.degraded !== stoodIn) deliver(noteStandIn(request.game, answer.degraded));
      }
      return answer;
    };
    try {
      deliver(await task.run({ ask, random: services.random }));
    } catch (error) {
      if (!signal.aborted) console.error(error);
      deliver((state) => ({ ...withoutNotice(state, 'engineRestarted'), stalled: true }));
    }
  }

  return (state) => {
    const wanted = state.stalled ? [] : state.place.tasks(state);
    const stale = [...running].filter(([key]) => !wanted.some((task) => task.key === key));
    for (const [key, controller] of stale) {
      running.delete(key);
      controller.abort();
    }
    for (const task of wanted.filter(({ key }) => !running.has(key))) {
      const controller = new AbortController();
      running.set(task.key, controller);
      void run(task, controller.signal);
    }
    if (stale.length > 0 && state.progress) update((now) => ({ ...now, progress: null }));
  };
}
