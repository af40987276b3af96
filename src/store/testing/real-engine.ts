import { loadAsset } from '../../cli/assets';
import { createAnswerer } from '../../worker/answer';

const answer = createAnswerer(loadAsset);

/** The worker's own code, run in place. */
export const realEngine = {
  ask: (request, { onProgress = () => {} }) => answer(request, onProgress),
};

/** The same for tests of storage: it reads and writes files, but never judges a workshop's cats. */
export const realFiles = {
  ask: (request, listener) =>
    request.kind === 'judge' ? new Promise(() => {}) : realEngine.ask(request, listener),
};

export function until(app, condition) {
  return new Promise((resolve) => {
    const check = () => condition(app.state()) && (stop(), resolve(app.state()));
    const stop = app.store.subscribe(check);
    check();
  });
}
