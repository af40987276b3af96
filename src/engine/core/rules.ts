import type { CardLevel, PublicLevel } from './engine';
import { DEFAULT_SIZE, sameMove, sameSize } from './notation';
import type { Problem } from './problem';
import type { Result } from './result';
import type { Game, GameId, Move, Outcome, Position, Refusal, Setup, Side, Size } from './types';

/** Reads and writes a board line: a whole position as one line of text. */
export interface BoardText {
  /** Returns the board line that `text` starts with, even a damaged one. */
  find(text: string): string | undefined;
  /** `assumedSize` applies if the line does not state a size. */
  parse(text: string, assumedSize?: Size): Result<Setup, Problem>;
  make(position: Position): string;
}

/** How one game is played and written down. */
export interface Rules {
  readonly id: GameId;
  /** The side that usually moves first, then the other. */
  readonly sides: readonly [Side, Side];
  readonly firstMovers: readonly Side[];
  readonly sizes: readonly Size[];
  /** Whether a move places a new piece, so that it has no `from`. */
  readonly placesPieces: boolean;
  /** The text between two moves in a move list. */
  readonly moveSeparator: string;
  readonly boardText: BoardText;
  /** The strengths at which the computer plays, as saved games name them. */
  readonly levels: readonly PublicLevel[];
  readonly cardLevels?: readonly CardLevel[];
  start(setup: Setup): Position;
  /** Returns no moves if, and only if, the game is over. */
  legalMoves(position: Position): Move[];
  /** Why a move between squares of the board is illegal, or null if it is legal. */
  refusal(position: Position, move: Move): Refusal | null;
  /** Plays a legal move. If the other side must pass, the turn stays with the mover. */
  play(position: Position, move: Move): Position;
  outcome(position: Position): Outcome | null;
}

/** All games by id, for code that finds out from its input which game it deals with. */
export type Games<R = Rules> = Readonly<Record<GameId, R>>;

export function hasSize(rules: Rules, size: Size): boolean {
  return rules.sizes.some((offered) => sameSize(offered, size));
}

export function opponentOf(rules: Rules, side: Side): Side {
  return rules.sides[0] === side ? rules.sides[1] : rules.sides[0];
}

export function usualSetup(rules: Rules, size: Size = DEFAULT_SIZE): Setup {
  return { game: rules.id, size, first: rules.sides[0] };
}

/** The first position, then the one after each move. The moves must be legal. */
export function positionsOf(rules: Rules, { setup, moves }: Game): Position[] {
  const positions = [rules.start(setup)];
  for (const move of moves) positions.push(rules.play(positions[positions.length - 1], move));
  return positions;
}

export function lastPosition(rules: Rules, { setup, moves }: Game): Position {
  return moves.reduce((position, move) => rules.play(position, move), rules.start(setup));
}

/** How the game ended, if it did: on the board, or because the side to move ran out of time. */
export function outcomeOf(rules: Rules, game: Game, timedOut = false): Outcome | null {
  const position = lastPosition(rules, game);
  const onTime: Outcome = { winner: opponentOf(rules, position.turn), ending: 'time' };
  return rules.outcome(position) ?? (timedOut ? onTime : null);
}

/** Whether `moves` begin with all of `start`. */
export function startsWith(moves: readonly Move[], start: readonly Move[]): boolean {
  return start.length <= moves.length && start.every((move, ply) => sameMove(move, moves[ply]));
}

export function sameSetup(a: Setup, b: Setup): boolean {
  const sameBoard = sameSize(a.size, b.size) && a.cells?.join() === b.cells?.join();
  return a.game === b.game && a.first === b.first && sameBoard;
}
