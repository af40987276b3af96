import { loadAsset } from '../../cli/assets';
import { createAnswerer } from '../../worker/answer';

const answer = createAnswerer(loadAsset);

/** The worker's own code, run in place. */
export const realEngine = {
  ask: (request, { onProgress = () => {} }) => answer(request, onProgress),
};

export function until(app, condition) {
  return new Promise((resolve) => {
    const check = () => condition(app.state()) && (stop(), resolve(app.state()));
    const stop = app.store.subscribe(check);
    check();
  });
}
