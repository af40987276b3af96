// The messages between the page and the engine's worker.
import type { Choice, MoveValue, Progress, Level } from '../engine/core/engine';
import type { Verdict } from '../engine/cat-and-mouse/workshop/judge';
import type { RuleSet } from '../engine/cat-and-mouse/workshop/rule-set';
import type { Input } from '../engine/records/format';
import type { GameList } from '../engine/records/listing';
import type { Problem } from '../engine/core/problem';
import type { Result } from '../engine/core/result';
import type { GameId, Position, Size } from '../engine/core/types';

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
  | { readonly kind: 'judge'; readonly size: Size; readonly set: RuleSet }
  | { readonly kind: 'read'; readonly inputs: readonly Input[] };

export interface Answers {
  choose: { readonly choice: Choice; readonly degraded: boolean };
  analyse: { readonly values: readonly MoveValue[]; readonly degraded: boolean };
  judge: { readonly verdict: Verdict | 'tooLarge' };
  read: Result<GameList, Problem>;
}

export type Answer = Answers[keyof Answers];

export type Reply =
  /** The worker is still starting, downloading or searching, and has not hung. */
  | { readonly kind: 'alive' }
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'failure'; readonly message: string };
