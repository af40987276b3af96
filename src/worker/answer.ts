import type { AssetLoader, Brain, Progress } from '../engine/brain';
import { GAMES } from '../engine/games';
import { makeSize } from '../engine/notation';
import { seededRandom } from '../engine/random';
import { listGames, MAX_LISTED_GAMES } from '../engine/records/listing';
import type { GameId, Size } from '../engine/types';
import type { Answer, Request } from './protocol';

export type Answerer = (
  request: Request,
  onProgress: (progress: Progress) => void,
) => Promise<Answer>;

export function createAnswerer(loadAsset: AssetLoader): Answerer {
  // One brain a game: a solved board is kept between moves, but memory does not grow with sizes.
  const brains = new Map<GameId, { size: string; brain: Brain }>();

  async function brainFor(game: GameId, size: Size): Promise<Brain> {
    const kept = brains.get(game);
    if (kept?.size === makeSize(size)) return kept.brain;
    const brain = await GAMES[game].loadBrain(size, loadAsset);
    brains.set(game, { size: makeSize(size), brain });
    return brain;
  }

  return async (request, onProgress) => {
    if (request.kind === 'read') {
      const { readRecords } = await import('../engine/records/read');
      const entries = await readRecords(request.inputs, {
        maxGames: MAX_LISTED_GAMES,
        onProgress: (fraction) => onProgress({ kind: 'reading', fraction }),
      });
      return listGames(entries);
    }
    const { game, position, seed, timeMs, repeatable } = request;
    const brain = await brainFor(game, position.size);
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
