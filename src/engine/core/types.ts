export const GAME_IDS = ['cat-and-mouse', 'reversi'] as const;
export type GameId = (typeof GAME_IDS)[number];

export function isGameId(text: string): text is GameId {
  return (GAME_IDS as readonly string[]).includes(text);
}

export const SIDES = ['mouse', 'cats', 'black', 'white'] as const;
export type Side = (typeof SIDES)[number];

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** `row * columns + column`, counted from the top left. */
export type Square = number;

/** Whose piece stands on a square, if any. */
export type Cell = Side | null;

export interface Position {
  readonly size: Size;
  readonly cells: readonly Cell[];
  readonly turn: Side;
}

/** How many pieces `side` has. With null, counts the empty squares. */
export function countPieces({ cells }: Position, side: Cell): number {
  return cells.filter((cell) => cell === side).length;
}

export interface Move {
  /** The square that the piece leaves, or null if a new piece is placed. */
  readonly from: Square | null;
  readonly to: Square;
}

/** All that is needed to lay out the first position. */
export interface Setup {
  readonly game: GameId;
  readonly size: Size;
  readonly first: Side;
  /** A starting board other than the usual one. */
  readonly cells?: readonly Cell[];
}

export interface Game {
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

export type Ending =
  | 'escaped'
  | 'mouseTrapped'
  | 'catsStuck'
  | 'boardFull'
  | 'wipeOut'
  | 'blocked'
  | 'time'
  | 'resignation';

export interface Outcome {
  /** The side that won, or null for a draw. */
  readonly winner: Side | null;
  readonly ending: Ending;
}

export type Refusal =
  | 'gameOver'
  | 'notYourPiece'
  | 'notDiagonal'
  | 'tooFar'
  | 'backwards'
  | 'occupied'
  | 'flipsNothing';
