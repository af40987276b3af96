import type { Choice, MoveValue, Progress, Level } from '../engine/brain';
import type { Problem } from '../engine/records/problem';
import type { SavedGame } from '../engine/records/saved-game';
import type { Result } from '../engine/result';
import type { GameId, Position, Setup } from '../engine/types';

interface Question {
  readonly game: GameId;
  readonly position: Position;
  readonly seed: number;
  readonly timeMs?: number;
  readonly repeatable?: boolean;
}

export type Request =
  | (Question & { readonly kind: 'choose'; readonly level: Level })
  | (Question & { readonly kind: 'analyse' })
  | { readonly kind: 'read'; readonly input: Uint8Array | string };

/** A game found in a file. Its moves travel as text, which is far quicker to copy than objects. */
export interface FoundGame {
  readonly setup: Setup;
  readonly moves: string;
  readonly tags: Readonly<Record<string, string>>;
  readonly saved?: SavedGame;
}

export interface Answers {
  choose: { readonly choice: Choice; readonly degraded: boolean };
  analyse: { readonly values: readonly MoveValue[]; readonly degraded: boolean };
  read: Result<Result<FoundGame, Problem>[], Problem>;
}

export type Answer = Answers[keyof Answers];

export type Reply =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'failure'; readonly message: string };
