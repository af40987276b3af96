// What all places share: the state, the questions that a place answers, and the form of an action.
import type { MoveValue, Progress } from '../engine/core/engine';
import type { Live } from '../engine/core/players';
import type { Random } from '../engine/core/random';
import type { GameLink, Link } from '../engine/records/link';
import type { Problem } from '../engine/core/problem';
import type { Snapshot } from '../engine/records/saved-text';
import type { GameId, Move, Refusal, Square } from '../engine/core/types';
import type { Achievement, Changes, Revision } from '../storage/item';
import type { FullRow, Row } from '../storage/rows';
import type { Shown } from '../storage/shown';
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
  /** Absent until a game from an invitation is found. */
  readonly friends?: Friends;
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
  readonly achievements: Achievements;
  /** Goes up when any tab has changed an item, so that a list knows when to read again. */
  readonly itemChanges: number;
  /** Storage is blocked or full, and the user has been told. */
  readonly storageFails: boolean;
}

/** The player's progress, by key. */
export type Achievements = Readonly<Partial<Record<string, Achievement>>>;

/** What `effects/relay.ts` knows of the user's invitations. */
export interface Friends {
  /** By the invitation's id. `others` is null while the relay is down, and absent at first. */
  readonly rooms: Partial<
    Record<string, { readonly others?: readonly Live['seat'][] | null; readonly lastRound: number }>
  >;
  /** The games in which it is the user's turn. */
  readonly turns: readonly { readonly game: GameId; readonly name?: string }[];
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
  /** The item in view, if there is one. */
  item?(state: State): OpenItem | null;
  /** What a reload brings back besides the item, as JSON, and the slot to keep that under. */
  view?(state: State): { readonly slot: string; readonly fields: object } | null;
}

/** An item as a place shows it. */
export interface OpenItem {
  readonly revision: Revision;
  /** Shows a later version of it, which another tab has made. */
  catchUp(later: FullRow): Action;
  /** Turns it into a save. */
  readonly save: Action;
  /** Takes it out of view, because it has gone to the bin. */
  readonly close: Action;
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
  | 'menu'
  | 'opponent'
  | 'options'
  | 'help'
  | 'about'
  | 'load'
  | 'import'
  | 'list'
  | 'share'
  | 'invite'
  | 'quit';

export type Notice =
  /** A first save `warns` where the browser may wipe it. */
  | { readonly kind: 'saved'; readonly row: Row; readonly warns: boolean }
  | { readonly kind: 'badLink' | 'badAutosave'; readonly problem: Problem }
  | { readonly kind: 'changedLink'; readonly link: GameLink }
  | {
      readonly kind:
        | 'saveFailed'
        | 'engineRestarted'
        | 'standIn'
        | 'noSuchPuzzle'
        | 'solvingCancelled'
        | 'ownLink'
        | 'oldLink'
        | 'cutLink'
        | 'linkCopied'
        | 'friendWaits';
    };

/** What an action tells the effects, so that they need not work it out from the state. */
export type AppEvent =
  | { readonly kind: 'moved' }
  | { readonly kind: 'ended'; readonly as: 'win' | 'loss' | 'draw' | 'timeout' }
  | {
      readonly kind: 'shown';
      readonly slot: string;
      readonly shown: Shown;
      readonly inBackground?: boolean;
    }
  | {
      readonly kind: 'changed';
      /** A function, so that a large item is not written out for every key that is `typed`. */
      readonly changes: () => Changes;
      /** A later change with the same topic takes this one's place. */
      readonly topic?: string;
      readonly typed?: boolean;
    }
  /** What has been typed must be stored now. */
  | { readonly kind: 'flush' }
  | { readonly kind: 'settingsChanged'; readonly change: Partial<Settings> };

/** What an action may use besides the state. */
export interface Context {
  /** Milliseconds from any origin. Setting the system's time does not move it. */
  readonly now: number;
  /** Milliseconds since 1970. */
  readonly date: number;
  newId(): string;
  newSecret(): string;
  emit(event: AppEvent): void;
}

/** The only way in which the state changes: `update(action)`. */
export type Action = (state: State, context: Context) => State;
