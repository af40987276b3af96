import type { AssetLoader, PublicLevel as Level, SearchOptions } from '../core/engine';
import { GAMES } from '../games';
import { DEFAULT_SIZE, makeSize, sameSize } from '../core/notation';
import { seededRandom } from '../core/random';
import type { GameId, Move, Position, Size } from '../core/types';
import { checkedOptions, outcome, rulesOf, startPosition, wrongArgument } from './rules';

/** What a move is worth to the side that plays it. */
export interface RatedMove {
  readonly move: Move;
  /** Above zero is winning. Reversi: discs. Cat and Mouse: from -1 to 1. */
  readonly score: number;
  /** Whether the result is certain, rather than an estimate. */
  readonly proven: boolean;
  /** Plies to the end of the game, this move included, where that is known exactly. */
  readonly plies?: number;
}

/** A computer player. Its calls block, and throw a RangeError for another game or board size. */
export interface Computer {
  readonly levels: readonly Level[];
  /** Chooses a move in an unfinished game. The default level is the app's Strategy. */
  choose(position: Position, options?: { level?: Level; timeMs?: number }): Move;
  /** Rates every legal move, best first. */
  analyse(position: Position, options?: { timeMs?: number }): RatedMove[];
}

const loadAsset: AssetLoader = async (name) => (await import('./assets')).loadInlinedAsset(name);

/** Loads a computer player. Reuse it, as it caches what it solves. `seed` fixes its choices. */
export async function loadComputer(
  game: GameId,
  options: { size?: Size; seed?: number } = {},
): Promise<Computer> {
  const { size = DEFAULT_SIZE, seed = 1 } = checkedOptions(options);
  startPosition(game, size);
  if (!Number.isFinite(seed)) throw wrongArgument('The seed is a number', seed);
  const { levels, defaultLevel, loadEngine } = GAMES[game];
  const engine = await loadEngine(size, loadAsset);
  const random = seededRandom(seed);

  function optionsFor(position: Position, timeMs: number | undefined): SearchOptions {
    if (rulesOf(position).id !== game || !sameSize(position.size, size))
      throw new RangeError(`This computer plays only ${game} on ${makeSize(size)}.`);
    if (typeof (timeMs ?? 0) !== 'number' || Number.isNaN(timeMs))
      throw wrongArgument('timeMs is a number of milliseconds', timeMs);
    // eslint-disable-next-line no-restricted-globals -- The library gives the engine its clock.
    return { random, now: () => performance.now(), timeMs };
  }

  return {
    levels: [...levels],
    choose(position, given = {}) {
      const { level = defaultLevel, timeMs } = checkedOptions(given);
      const options = optionsFor(position, timeMs);
      if (!levels.includes(level))
        throw new RangeError(
          `The level is one of ${JSON.stringify(levels)}, not ${JSON.stringify(level)}.`,
        );
      if (outcome(position)) throw new RangeError('The game is over.');
      return engine.choose(position, level, options).move;
    },
    analyse(position, given = {}) {
      const options = optionsFor(position, checkedOptions(given).timeMs);
      if (outcome(position)) return [];
      return engine.analyse(position, options).map(({ move, score, proven, plies }) => ({
        move,
        score,
        proven,
        ...(plies !== undefined && { plies }),
      }));
    },
  };
}
