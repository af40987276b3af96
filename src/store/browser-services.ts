import { seededRandom } from '../engine/random';
import { createAutosave } from '../storage/autosave';
import { createLibrary } from '../storage/game-list';
import { createShelf } from '../storage/shelf';
import { createBrowserEngine } from '../worker/browser-engine';
import { createIdSource, type Services } from './services';

export function createBrowserServices(): Services {
  const now = (): number => Date.now();
  const random = seededRandom(crypto.getRandomValues(new Uint32Array(1))[0]);
  const newId = createIdSource(now, random);
  const shelf = createShelf(() => localStorage);
  return {
    engine: createBrowserEngine(),
    reader: createBrowserEngine(),
    autosave: createAutosave(
      shelf,
      createShelf(() => sessionStorage),
      newId,
    ),
    library: createLibrary(),
    ...{ shelf, random, now, newId },
  };
}
