import { fail, ok, type Result } from '../result';
import type { Game } from '../types';
import type { Problem } from './problem';
import type { Replay } from './replay';
import type { SavedGame } from './saved-game';

/** Facts about a game under their PGN names: Black, White, Event, Date, Result and others. */
export type Tags = Readonly<Record<string, string>>;

export interface GameRecord {
  readonly game: Game;
  readonly tags: Tags;
  /** Set where the input was one of our own saved games. */
  readonly saved?: SavedGame;
}

/** One game of an input, or what is wrong with it. */
export type RecordEntry = Result<GameRecord, Problem>;

const NO_TAGS: Tags = {};

export function entryOf({ setup, moves, problem }: Replay, tags: Tags = NO_TAGS): RecordEntry {
  return problem ? fail(problem) : ok({ game: { setup, moves }, tags });
}
