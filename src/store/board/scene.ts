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

/** What is on the board. Its fields keep their identity for as long as they do not change. */
export interface Scene {
  /** Changes when another game comes on the board. */
  readonly key: string;
  readonly position: Position;
  readonly last: Step | null;
  readonly outcome: Outcome | null;
  /** The side that this user does not move: the computer or a remote friend. Null if none. */
  readonly away: Side | null;
  readonly flipped: boolean;
  readonly turning?: Turning;
  /** Two people share the keyboard, each with keys of their own. */
  readonly splitKeys: boolean;
  /** The board is read-only: a press is ignored, with no message. */
  readonly frozen?: boolean;
}
