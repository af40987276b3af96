import type { Move, Outcome, Position, Side } from '../../engine/core/types';

/** A move with the position that it was made in. */
export interface Step {
  readonly before: Position;
  readonly move: Move;
}

/** With flipping, these give the eight ways to look at a square board. */
export interface Turning {
  /** Rows and columns change places, before anything else. */
  readonly transposed?: boolean;
  /** Left and right change places. */
  readonly mirrored?: boolean;
}

/** What is on the board. Its fields keep their identity for as long as they do not change. */
export interface Scene {
  /** Changes when another game comes on the board. */
  readonly key: string;
  readonly position: Position;
  readonly last: Step | null;
  readonly outcome: Outcome | null;
  /** The side whose moves are not made at this screen. */
  readonly away: Side | null;
  readonly flipped: boolean;
  readonly turning?: Turning;
  /** Two people share the keyboard, each with keys of their own. */
  readonly splitKeys: boolean;
  /** The board is only to be looked at: a press does nothing, and is not refused either. */
  readonly frozen?: boolean;
}
