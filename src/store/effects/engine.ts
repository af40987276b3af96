import type { GameId } from '../../engine/core/types';
import { showNotice } from '../actions';
import { cancelLoad, load } from '../loading';
import type { Action, Notice, State, Task, TaskTools } from '../state';
import type { App, Effect } from '../app';

function withoutNotice(state: State, kind: Notice['kind']): State {
  return state.notice?.kind === kind ? { ...state, notice: null } : state;
}

/** Records whether a plain search stands in for a game's strong engine, and announces it if so. */
function noteStandIn(game: GameId, standsIn: boolean): Action {
  return (state) => ({
    ...withoutNotice(state, 'standIn'),
    standIn: { ...state.standIn, [game]: standsIn },
    ...(standsIn && { notice: { kind: 'standIn' } }),
  });
}

/**
 * The effect that runs the tasks which the current place lists. When a task leaves that list, it is
 * cancelled and its answer is dropped. Nothing else asks the engine.
 */
export function runEngine(app: App): Effect {
  const { services, store, update } = app;
  const running = new Map<string, AbortController>();
  let troubleTold = false;

  // Only the worker's first restart is announced, or a lasting fault would raise a notice each move.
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
    const loadForTask: TaskTools['load'] = async (fetchPart) => {
      signal.addEventListener('abort', () => cancelLoad(app, task.key));
      const part = await load(app, task.key, fetchPart);
      if (part === undefined) throw new Error('The download was cancelled.');
      return part;
    };
    try {
      deliver(await task.run({ ask, load: loadForTask, random: services.random }));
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
