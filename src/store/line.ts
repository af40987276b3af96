import type { Move, Position, Rules, Side } from '../engine/types';

export interface Step {
  readonly before: Position;
  readonly move: Move;
  /** The rule of thumb behind a computer's move. */
  readonly reason?: string;
}

/** The current board with the steps that led to it, and those that were taken back. */
export interface Line {
  readonly board: Position;
  readonly undoStack: readonly Step[];
  readonly redoStack: readonly Step[];
}

export function lineFrom(rules: Rules, start: Position, moves: readonly Move[]): Line {
  const empty: Line = { board: start, undoStack: [], redoStack: [] };
  return moves.reduce((line, move) => advance(rules, line, move), empty);
}

export function advance(rules: Rules, line: Line, move: Move, reason?: string): Line {
  return {
    board: rules.play(line.board, move),
    undoStack: [...line.undoStack, { before: line.board, move, reason }],
    redoStack: [],
  };
}

/** Moves steps between the two stacks until `ply` moves have been played. */
export function seek(rules: Rules, line: Line, ply: number): Line {
  if (ply === line.undoStack.length) return line;
  const steps = [...line.undoStack, ...line.redoStack.toReversed()];
  const board = steps[ply]?.before ?? rules.play(steps[ply - 1].before, steps[ply - 1].move);
  return { board, undoStack: steps.slice(0, ply), redoStack: steps.slice(ply).reverse() };
}

/** The ply before the user's last move, or -1 if they have made none. */
export function undoPly(line: Line, computer: Side | null): number {
  return line.undoStack.findLastIndex((step) => step.before.turn !== computer);
}

/** The ply after the next undone move and the computer's replies to it. */
export function redoPly({ undoStack, redoStack }: Line, computer: Side | null): number {
  let count = Math.min(1, redoStack.length);
  while (redoStack[redoStack.length - 1 - count]?.before.turn === computer) count++;
  return undoStack.length + count;
}

export function movesOf(steps: readonly Step[]): Move[] {
  return steps.map((step) => step.move);
}

/** Whether the other side had to pass after the last move. */
export function followsPass({ board, undoStack }: Line): boolean {
  return undoStack.at(-1)?.before.turn === board.turn;
}
