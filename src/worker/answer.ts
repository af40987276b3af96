import type { AssetLoader, Progress } from '../engine/brain';
import { seededRandom } from '../engine/random';
import { listGames, MAX_LISTED_GAMES } from '../engine/records/listing';
import { keepBrains } from './brains';
import type { Answer, Request } from './protocol';

export type Answerer = (
  request: Request,
  onProgress: (progress: Progress) => void,
) => Promise<Answer>;

/** `onLoaded` is called when the code for a request is there, and the work on it begins. */
export function createAnswerer(loadAsset: AssetLoader, onLoaded = (): void => {}): Answerer {
  const brainFor = keepBrains(loadAsset);

  return async (request, onProgress) => {
    if (request.kind === 'read') {
      const { readRecords } = await import('../engine/records/read');
      onLoaded();
      const entries = await readRecords(request.inputs, {
        maxGames: MAX_LISTED_GAMES,
        onProgress: (fraction) => onProgress({ kind: 'reading', fraction }),
      });
      return listGames(entries);
    }
    const { game, position, seed, timeMs, repeatable } = request;
    const brain = await brainFor(game, position.size);
    onLoaded();
    const thought = {
      random: seededRandom(seed),
      now: () => performance.now(),
      timeMs,
      repeatable,
      onProgress,
    };
    const degraded = brain.degraded === true;
    return request.kind === 'choose'
      ? { choice: brain.choose(position, request.level, thought), degraded }
      : { values: brain.analyse(position, thought), degraded };
  };
}
