import type { Move, Outcome, Position, Side } from '../../engine/core/types';

/** A move with the position that it was made in. */
export interface Step {
  readonly before: Position;
  readonly move: Move;
}

/** How the board is displayed. With `flipped`, this gives all eight rotations and reflections. */
export interface Turning {
  /** Swaps rows and columns. It is applied before mirroring and flipping. */
  readonly transposed?: boolean;
  /** Swaps left and right. */
  readonly mirrored?: boolean;
}

/** What a place shows on the board. Unchanged fields keep their identity, which saves renders. */
export interface Scene {
  /** Identifies the game on the board, so that cursors and animations reset for a new one. */
  readonly key: string;
  readonly position: Position;
  readonly last: Step | null;
  readonly outcome: Outcome | null;
  /** The side that this user does not move: the computer or a remote friend. Null if none. */
  readonly away: Side | null;
  readonly flipped: boolean;
  readonly turning?: Turning;
  /** Whether two people share the keyboard, each with keys of their own. */
  readonly splitKeys: boolean;
  /** The board is read-only: a press is ignored, with no message. */
  readonly frozen?: boolean;
}
