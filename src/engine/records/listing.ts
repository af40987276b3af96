import { ok, type Result } from '../result';
import type { Setup } from '../types';
import type { GameRecord, Input } from './format';
import { makeMoves } from './moves';
import type { Problem } from './problem';
import { readRecords } from './read';

/** Above the whole WTHOR base, which has about 138,000. */
export const MAX_LISTED_GAMES = 200_000;

/** A game in a list. Its moves are text for `parseMoves`, which is small, and quick to copy and to search. */
export interface ListedGame extends Omit<GameRecord, 'game'> {
  readonly setup: Setup;
  readonly moves: string;
}

/** Each game or its problem, unless there is a problem with the whole input. */
export type Listing = Result<Result<ListedGame, Problem>[], Problem>;

export async function listRecords(
  inputs: readonly Input[],
  onProgress?: (fraction: number) => void,
): Promise<Listing> {
  const listed: Result<ListedGame, Problem>[] = [];
  for (const entry of await readRecords(inputs, { maxGames: MAX_LISTED_GAMES, onProgress })) {
    if (entry.ok) {
      const { game, ...rest } = entry.value;
      listed.push(ok({ setup: game.setup, moves: makeMoves(game), ...rest }));
    } else if (entry.error.game === undefined) return entry;
    else listed.push(entry);
  }
  return ok(listed);
}
