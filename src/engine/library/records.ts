import { GAMES } from '../games';
import type { Problem } from '../core/problem';
import { ok, type Result } from '../core/result';
import type { Game } from '../core/types';
import * as lists from '../records/move-list';
import { RULES } from './rules';

export function makeMoveList(game: Game): string {
  return lists.makeMoveList(RULES[game.setup.game], game);
}

export interface RecordedGame {
  /** The main line of the game, without variations. */
  readonly game: Game;
  /** Facts about the game under their PGN names, such as Black, White and Date. */
  readonly tags: Readonly<Record<string, string>>;
}

/** Reads games in any known format. A bad game gives a problem, and the others are still read. */
export async function readGames(
  input: string | Uint8Array,
): Promise<Iterable<Result<RecordedGame, Problem>>> {
  const { readRecords } = await import('../records/read');
  const entries = await readRecords(GAMES, [{ content: input }]);
  return (function* () {
    for (const entry of entries)
      yield entry.ok ? ok({ game: entry.value.game, tags: entry.value.tags }) : entry;
  })();
}
