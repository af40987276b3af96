import type { AssetLoader, Progress } from '../engine/brain';
import { seededRandom } from '../engine/random';
import { listGames, MAX_LISTED_GAMES } from '../engine/records/listing';
import { keepBrains } from './brains';
import type { Answer, Request } from './protocol';

type Answerer = (request: Request, onProgress: (progress: Progress) => void) => Promise<Answer>;

/** A long proof has nothing to report for minutes, and must not be taken for a hung worker. */
const SIGN_OF_LIFE_MS = 5000;

/** `onAlive` is called when the code for a request is there, and now and then during a search. */
export function createAnswerer(loadAsset: AssetLoader, onAlive = (): void => {}): Answerer {
  const brainFor = keepBrains(loadAsset);

  return async (request, onProgress) => {
    if (request.kind === 'judge') {
      const { judgeRules } = await import('./judging');
      onAlive();
      return judgeRules(request.size, request.set, onProgress);
    }
    if (request.kind === 'read') {
      const { readRecords } = await import('../engine/records/read');
      onAlive();
      const entries = await readRecords(request.inputs, {
        maxGames: MAX_LISTED_GAMES,
        onProgress: (fraction) => onProgress({ kind: 'reading', fraction }),
      });
      return listGames(entries);
    }
    const { game, position, seed, timeMs, repeatable } = request;
    const brain = await brainFor(game, position.size);
    onAlive();
    let lastSign = performance.now();
    function now(): number {
      const time = performance.now();
      if (time - lastSign > SIGN_OF_LIFE_MS) {
        lastSign = time;
        onAlive();
      }
      return time;
    }
    const thought = {
      random: seededRandom(seed),
      now,
      timeMs,
      repeatable,
      // Only the last values of a repeatable search are the same everywhere.
      onProgress(progress: Progress): void {
        if (!repeatable || progress.kind !== 'values') onProgress(progress);
      },
    };
    const degraded = brain.degraded === true;
    return request.kind === 'choose'
      ? { choice: brain.choose(position, request.level, thought), degraded }
      : { values: brain.analyse(position, thought), degraded };
  };
}
