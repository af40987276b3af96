import type { MoveValue } from '../engine/brain';
import { valueOf } from '../engine/review';
import type { GameId, Rules } from '../engine/types';
import { seek } from './line';
import { rulesOf, type Attempt, type State } from './state';

export function puzzleKey(game: GameId, id: string): string {
  return `${game}/${id}`;
}

/** Shows the attempt, and remembers the puzzle once it is won. */
export function withAttempt(state: State, attempt: Attempt): State {
  const key = puzzleKey(state.game, attempt.puzzle.id);
  const { solvedPuzzles } = state.settings;
  const won = rulesOf(state).outcome(attempt.line.board)?.winner === attempt.side;
  if (!won || solvedPuzzles.includes(key)) return { ...state, study: attempt };
  return {
    ...state,
    study: attempt,
    settings: { ...state.settings, solvedPuzzles: [...solvedPuzzles, key] },
  };
}

/** The ply of the user's first move that still needs checking, or -1. */
export function unjudgedPly({ line, side, judgedPly, slip }: Attempt): number {
  return slip
    ? -1
    : line.undoStack.findIndex((step, ply) => ply >= judgedPly && step.before.turn === side);
}

export function judge(attempt: Attempt, ply: number, values: readonly MoveValue[]): Attempt {
  const value = valueOf(attempt.line.undoStack[ply].move, values);
  return { ...attempt, judgedPly: ply + 1, slip: value.score > 0 ? null : { ply, value } };
}

export function rewind(rules: Rules, attempt: Attempt, ply: number): Attempt {
  const slip = attempt.slip && attempt.slip.ply < ply ? attempt.slip : null;
  return {
    ...attempt,
    slip,
    judgedPly: Math.min(attempt.judgedPly, ply),
    line: seek(rules, attempt.line, ply),
  };
}
