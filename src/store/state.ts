// What all places share: the state, the questions that a place answers, and the form of an action.
import type { MoveValue, Progress } from '../engine/core/engine';
import type { Random } from '../engine/core/random';
import type { GameLink, Link } from '../engine/records/link';
import type { Problem } from '../engine/core/problem';
import type { Snapshot } from '../engine/records/saved-text';
import type { GameId, Move, Refusal, Square } from '../engine/core/types';
import type { Settings } from '../storage/settings';
import type { Answers, Request } from '../worker/protocol';
import type { AnalyseState } from './analyse/state';
import type { LearnState } from './learn/state';
import type { PlayState } from './play/state';
import type { Scene } from './board/scene';
import type { Workshop } from './workshop/state';

export interface State {
  readonly place: Place;
  readonly game: GameId;
  readonly play: PlayState;
  readonly learn: LearnState;
  /** Absent until the workshop is first opened. */
  readonly workshop?: Workshop;
  readonly analyse: AnalyseState;
  /** The piece that the user has picked up. */
  readonly selected: Square | null;
  readonly objection: Objection | null;
  readonly values: ReadonlyMap<string, Valuation>;
  /** Of the engine's current task. */
  readonly progress: Exclude<Progress, { kind: 'values' }> | null;
  /** The engine could not answer, and waits to be asked again. */
  readonly stalled: boolean;
  /** The games whose strong engine could not load, so that a plain search stands in. */
  readonly standIn: Partial<Record<GameId, boolean>>;
  /** The parts of the app that the user is waiting for. See `loading.ts`. */
  readonly loads: readonly Load[];
  readonly dialog: Dialog | null;
  readonly notice: Notice | null;
  readonly settings: Settings;
}

export interface Load {
  readonly name: string;
  readonly status: 'pending' | 'failed';
  readonly attempts: number;
  /** Runs when the user cancels. Null if the screen cannot do without the part. */
  readonly onCancel: Action | null;
  retry(): void;
  cancel(): void;
}

export interface Valuation {
  /** Of every legal move, best first. */
  readonly moves: readonly MoveValue[];
  /** The effort that was completed: none while a first search runs, infinite once all is proven. */
  readonly timeMs: number;
}

/** Shared code asks a place these questions, and never which place it is. */
export interface Place {
  /** Chooses the screen, and the link that is marked as current. */
  readonly name: 'play' | 'learn' | 'workshop' | 'analyse' | 'games';
  /** Null where no board is shown. */
  scene(state: State): Scene | null;
  /** What a legal move by the user does. */
  move(move: Move): Action;
  /** What the engine should work on. No action starts or stops it. */
  tasks(state: State): readonly Task[];
  address(state: State): Link;
  /** What Save and Share act on. Null where there is no game of the user's to keep. */
  snapshot(state: State, now: number): Snapshot | null;
}

/** Work for the engine. It is cancelled, and its result dropped, once no place wants its key. */
export interface Task {
  readonly key: string;
  run(tools: TaskTools): Promise<Action>;
}

export interface TaskTools {
  ask<R extends Request>(
    request: R,
    onProgress?: (progress: Progress) => Action,
  ): Promise<Answers[R['kind']]>;
  /** Fetches a part of the app that the task needs, while the page shows that it is loading. */
  load<T>(fetchPart: () => Promise<T>): Promise<T>;
  readonly random: Random;
}

/** Why the last press on the board did nothing. */
export type Objection = Refusal | 'pickPiece' | 'notYourTurn' | 'wrongKeys';

export type Dialog =
  'menu' | 'opponent' | 'options' | 'help' | 'about' | 'load' | 'import' | 'share' | 'quit';

export type Notice =
  /** A first save `warns` where the browser may wipe it. */
  | { readonly kind: 'saved'; readonly name: string; readonly warns: boolean }
  | { readonly kind: 'badLink' | 'badAutosave'; readonly problem: Problem }
  | { readonly kind: 'ownLink' | 'oldLink' | 'changedLink'; readonly link: GameLink }
  | {
      readonly kind:
        | 'saveFailed'
        | 'engineRestarted'
        | 'standIn'
        | 'noSuchPuzzle'
        | 'solvingCancelled'
        | 'linkCopied';
    };

/** What an action tells the effects, so that they need not work it out from the state. */
export type AppEvent =
  | { readonly kind: 'moved' }
  | { readonly kind: 'ended'; readonly as: 'win' | 'loss' | 'draw' | 'timeout' }
  | {
      /** `played` in by the user; only its clock `ran`; or only `viewed`, so not one for Recent. */
      readonly kind: 'played' | 'ran' | 'viewed';
      /** Each place has one slot a game, which a reload resumes. */
      readonly slot: string;
      readonly id: string;
      readonly snapshot: Snapshot;
    }
  /** The user went to another move of what is stored already. */
  | { readonly kind: 'walked'; readonly slot: string; readonly moves: string }
  /** A game with nothing in it was replaced. */
  | { readonly kind: 'abandoned'; readonly id: string }
  | { readonly kind: 'settingsChanged'; readonly change: Partial<Settings> };

/** What an action may use besides the state. */
export interface Context {
  /** Milliseconds from any origin. Setting the system's time does not move it. */
  readonly now: number;
  newId(): string;
  emit(event: AppEvent): void;
}

/** The only way in which the state changes: `update(action)`. */
export type Action = (state: State, context: Context) => State;
