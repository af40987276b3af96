import type { Games } from '../core/rules';
import type { Puzzle } from '../learn/puzzles';
import { fail, ok, type Result } from '../core/result';
import type { Tree } from '../core/tree';
import type { Game, GameId } from '../core/types';
import type { Problem } from '../core/problem';
import type { Replay } from './replay';
import type { SavedGame } from './saved-text';
import type { TextCursor } from './text-cursor';

/** Facts about a game under their PGN names: Black, White, Event, Date, Result and others. */
export type Tags = Readonly<Record<string, string>>;

export interface GameRecord {
  readonly game: Game;
  readonly tags: Tags;
  /** Set where the record has variations or comments. Its main game starts with `game`. */
  readonly tree?: Tree;
  /** Set where the input was one of our own saved games. */
  readonly saved?: SavedGame;
}

/** One game of an input, or what is wrong with it. */
export type RecordEntry = Result<GameRecord, Problem>;

/** One file or pasted text, as a reader gets it. */
export interface Source {
  readonly games: Games;
  /** Empty for pasted text. */
  readonly bytes: Uint8Array;
  /** Empty for a file that is not text. */
  readonly text: string;
  /** The bytes of all files that are being read together. */
  readonly alongside: readonly Uint8Array[];
  /** Each game's puzzles, if the text links to any. */
  readonly puzzles: ReadonlyMap<GameId, readonly Puzzle[]>;
  /** Reads what stands between a format's games: move lists, boards or another format. */
  around(text: string): Iterable<RecordEntry>;
  /** Tells how much has been read, from 0 to 1. */
  reached(fraction: number): void;
}

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

export interface Input {
  readonly content: Content;
  /** A file's name, for the problems that are found in it. */
  readonly name?: string;
}

/** For all inputs together, and for what a zip unpacks to. */
export const MAX_INPUT_BYTES: number = 20 * 1024 * 1024;

export const ANYWHERE: number = Number.MAX_SAFE_INTEGER;

export interface Reader {
  /**
   * Where the format's mark first stands in the source, or -1. A mark that another format could
   * hold anywhere, even in a title, is found at `ANYWHERE`.
   */
  find(source: Pick<Source, 'bytes' | 'text'>): number;
  read(source: Source): Iterable<RecordEntry>;
  /** The number of games, where it is known without reading them. */
  count?(source: Pick<Source, 'bytes'>): number;
}

export interface Writer {
  readonly id: 'moveList' | 'boardLine' | 'pgn' | 'scoreSheet' | 'scorePicture';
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
