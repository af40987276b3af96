import { fail, ok, type Result } from '../result';
import type { Tree } from '../tree';
import type { Game } from '../types';
import type { Problem } from './problem';
import type { Replay } from './replay';
import type { SavedGame } from './saved-game';
import type { TextCursor } from './text';

/** Facts about a game under their PGN names: Black, White, Event, Date, Result and others. */
export type Tags = Readonly<Record<string, string>>;

export interface GameRecord {
  readonly game: Game;
  readonly tags: Tags;
  /** Set where the record has variations or comments. `game` is its main game. */
  readonly tree?: Tree;
  /** Set where the input was one of our own saved games. */
  readonly saved?: SavedGame;
}

/** One game of an input, or what is wrong with it. */
export type RecordEntry = Result<GameRecord, Problem>;

/** One file or pasted text, as a reader gets it. */
export interface Source {
  /** Empty for pasted text. */
  readonly bytes: Uint8Array;
  readonly text: string;
  /** The bytes of all files that are being read together. */
  readonly alongside: readonly Uint8Array[];
  /** Tells how much has been read, from 0 to 1. */
  reached(fraction: number): void;
}

export interface Reader {
  /** Where the format's mark first stands in the source, or -1. */
  find(source: Source): number;
  read(source: Source): Iterable<RecordEntry>;
}

export interface Writer {
  readonly id: 'moveList' | 'boardLine' | 'pgn';
  /** Without the dot. */
  readonly extension: string;
  /** A format without variations takes the main game. */
  make(tree: Tree, tags: Tags): string;
}

/** What can be read and written for one game. */
export interface Formats {
  readonly readers: readonly Reader[];
  readonly writers: readonly Writer[];
  /** If the line opens a board laid out in rows, takes the others and gives one board line. */
  joinRows?(line: string, below: TextCursor): string | undefined;
}

const NO_TAGS: Tags = {};

export function entryOf({ setup, moves, problem }: Replay, tags: Tags = NO_TAGS): RecordEntry {
  return problem ? fail(problem) : ok({ game: { setup, moves }, tags });
}
