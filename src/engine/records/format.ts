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
  /** The record's variations and comments, if it has any. The main line starts with `game`. */
  readonly tree?: Tree;
  /** Set where the input was one of our own saved games. */
  readonly saved?: SavedGame;
}

/** One game of an input, or what is wrong with it. */
export type RecordEntry = Result<GameRecord, Problem>;

/** One file or pasted text, as a reader gets it. */
export interface Source {
  readonly games: Games;
  /** The file's bytes. Empty for pasted text. */
  readonly bytes: Uint8Array;
  /** The decoded text. Empty for a binary file. */
  readonly text: string;
  /** The bytes of all files that are being read together. */
  readonly alongside: readonly Uint8Array[];
  /** Each game's puzzles, if the text links to any. */
  readonly puzzles: ReadonlyMap<GameId, readonly Puzzle[]>;
  /** Reads what stands between a format's games: move lists, boards or another format. */
  around(text: string): Iterable<RecordEntry>;
  /** Reports progress: the share of this source that has been read, from 0 to 1. */
  reached(fraction: number): void;
}

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

export interface Input {
  readonly content: Content;
  /** A file's name, for the problems that are found in it. */
  readonly name?: string;
}

/** The size limit for all inputs together, counting zips at their unpacked size. */
export const MAX_INPUT_BYTES: number = 20 * 1024 * 1024;

export function tooLarge(maxBytes: number): Problem {
  return { code: 'tooLarge', text: `${maxBytes / 2 ** 20} MB` };
}

export const ANYWHERE: number = Number.MAX_SAFE_INTEGER;

export interface Reader {
  /**
   * The index of the first sign of this format in the source, or -1. The earliest sign wins, so a
   * weak one, which another format's text could also contain, returns `ANYWHERE` to rank last.
   */
  find(source: Pick<Source, 'bytes' | 'text'>): number;
  read(source: Source): Iterable<RecordEntry>;
  /** Decodes a file of a format that declares its own charset. */
  readonly decode?: (bytes: Uint8Array) => string;
  /** The number of games, where it is known without reading them. */
  count?(source: Pick<Source, 'bytes'>): number;
}

export interface Writer {
  readonly id: 'moveList' | 'boardLine' | 'pgn' | 'scoreSheet' | 'scorePicture';
  /** The file name's extension, without the dot. */
  readonly extension: string;
  /** Writes a game. A format without variations writes only the main line. */
  make(tree: Tree, tags: Tags): string;
}

/** What can be read and written for one game. */
export interface Formats {
  readonly readers: readonly Reader[];
  readonly writers: readonly Writer[];
  /** If `line` starts a board drawn in rows, reads the rest from `below` into one board line. */
  joinRows?(line: string, below: TextCursor): string | undefined;
}

const NO_TAGS: Tags = {};

export function entryOf({ setup, moves, problem }: Replay, tags: Tags = NO_TAGS): RecordEntry {
  return problem ? fail(problem) : ok({ game: { setup, moves }, tags });
}
