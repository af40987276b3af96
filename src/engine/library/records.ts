import { GAMES } from '../games';
import type { Problem } from '../core/problem';
import { ok, type Result } from '../core/result';
import type { Game } from '../core/types';
import * as lists from '../records/move-list-writer';
import { rulesOfGame, wrongArgument } from './rules';

export function makeMoveList(game: Game): string {
  return lists.makeMoveList(rulesOfGame(game), game);
}

export interface RecordedGame {
  /** The main line of the game, without variations. */
  readonly game: Game;
  /** Facts about the game under their PGN names, such as Black, White and Date. */
  readonly tags: Readonly<Record<string, string>>;
}

function bytesOf(buffer: ArrayBuffer): Uint8Array {
  if (Number.isInteger(buffer?.byteLength)) return new Uint8Array(buffer);
  throw wrongArgument('The input is a string, a Uint8Array or an ArrayBuffer', buffer);
}

/** Reads games in any known format. A bad game gives a problem, and the others are still read. */
export async function readGames(
  input: string | Uint8Array | ArrayBuffer,
): Promise<Iterable<Result<RecordedGame, Problem>>> {
  const content = typeof input === 'string' || ArrayBuffer.isView(input) ? input : bytesOf(input);
  const { readRecords } = await import('../records/read');
  const entries = await readRecords(GAMES, [{ content }]);
  function* results(): Generator<Result<RecordedGame, Problem>> {
    for (const entry of entries)
      yield entry.ok ? ok({ game: entry.value.game, tags: entry.value.tags }) : entry;
  }
  // Each loop reads from the start. It is an iterator too, for programs that call `next`.
  return Object.assign(results(), { [Symbol.iterator]: results });
}
