// The messages between the page and the engine's worker.
import type { Choice, MoveValue, Progress, Level } from '../engine/core/engine';
import type { MadePuzzle } from '../engine/learn/generator';
import type { Order } from '../engine/learn/puzzles';
import type { Design } from '../engine/cat-and-mouse/workshop/design';
import type { ScriptFault } from '../engine/cat-and-mouse/workshop/script-fault';
import type { TimedVerdict } from '../engine/cat-and-mouse/workshop/timing';
import type { Input } from '../engine/records/format';
import type { GameList, ListedGame } from '../engine/records/listing';
import type { Problem } from '../engine/core/problem';
import type { GameId, Move, Position, Size } from '../engine/core/types';
import type { Backup, BackupFile, Restored } from '../storage/backup';
import type { CollectionFile } from '../storage/collection-file';
import type { Added, Collection } from '../storage/collections';

/** The size limit for an import that holds a backup. It is room for some 70,000 games. */
export const MAX_BACKUP_BYTES: number = 100 * 2 ** 20;

/** What came of reading some files. */
export interface Imported {
  readonly list?: GameList;
  readonly problem?: Problem;
  /** `refused` if storage is blocked or full. */
  readonly restored?: Restored | 'refused';
  readonly settings?: Backup['settings'];
  readonly badBackup?: Problem;
}

interface Question {
  readonly game: GameId;
  readonly position: Position;
  readonly seed: number;
  readonly timeMs?: number;
  readonly repeatable?: boolean;
  readonly only?: Move;
}

export type CollectionRequest =
  | {
      readonly kind: 'keepList';
      readonly list: GameList;
      readonly name: string;
      readonly newId: string;
    }
  | { readonly kind: 'listCollection'; readonly source: Collection }
  | { readonly kind: 'writeCollection'; readonly source: Collection | readonly ListedGame[] };

/** A verdict, with the share of positions in which the cats play as our own do. */
export type WorkshopVerdict = TimedVerdict & { readonly likeness: number };

/** What a script does in one position. */
export interface Trace {
  readonly move?: Move;
  readonly fault?: ScriptFault;
  readonly log: readonly string[];
}

/** Ends a request that runs a player's code with this `answer`, after `ms` without progress. */
interface Watchdog {
  readonly ms: number;
  readonly answer: Answer;
}

export type Request =
  | CollectionRequest
  | (Question & { readonly kind: 'choose'; readonly level: Level })
  | (Question & { readonly kind: 'analyse' })
  | { readonly kind: 'puzzle'; readonly game: GameId; readonly order: Order }
  | (Question & { readonly kind: 'findWin'; readonly against: Level | null })
  | {
      readonly kind: 'judge';
      readonly size: Size;
      readonly set: Design;
      readonly watchdog?: Watchdog;
      /** Set for one submission of a class. Those share the cores, and each has this much time. */
      readonly limitMs?: number;
    }
  | {
      readonly kind: 'trace';
      readonly code: string;
      readonly position: Position;
      readonly watchdog: Watchdog;
    }
  | { readonly kind: 'read'; readonly inputs: readonly Input[] }
  | { readonly kind: 'backUp'; readonly unstored: Backup };

export interface Answers {
  choose: { readonly choice: Choice; readonly degraded: boolean };
  analyse: { readonly values: readonly MoveValue[]; readonly degraded: boolean };
  /** Null if the strong engine could not load: another would make another puzzle. */
  puzzle: { readonly made: MadePuzzle | null };
  findWin: { readonly line: readonly Move[] | null };
  judge: {
    readonly verdict: WorkshopVerdict | { readonly fault: ScriptFault } | 'tooLarge' | 'overtime';
  };
  trace: Trace;
  read: Imported;
  /** `refused` if storage is blocked or full. */
  keepList: { readonly kept: Added | 'tooMany' | 'refused' };
  listCollection: Imported;
  writeCollection: CollectionFile;
  backUp: BackupFile;
}

export type Answer = Answers[keyof Answers];

export type Reply =
  /** The worker is still starting, downloading or searching, and has not hung. */
  | { readonly kind: 'alive' }
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'failure'; readonly message: string };
