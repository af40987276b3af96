// Rates the moves of a position, from the solver's table or else by a depth-limited search.
import type { SearchOptions, Value } from '../../core/engine';
import { applyMove, sideMoves, type Board, type Pieces, type PieceMove } from '../rules/board';
import type { BlunderPlanner } from './blunders';
import { createSearch, exactLastPly, exactScore, isProven, pliesPlayed } from './search';
import type { Solution } from './solver';

/** A position, together with its board and what the solver knows about that board. */
export interface SearchContext {
  readonly board: Board;
  readonly solution: Solution;
  readonly planner: BlunderPlanner | null;
  readonly pieces: Pieces;
  readonly catsToMove: boolean;
}

export interface RatedMove {
  readonly move: PieceMove;
  readonly value: Value;
  /** Orders moves more finely than `value` does: higher is better for the mover. */
  readonly merit: number;
  /** Search depth in plies, counting this move. Set only when the value is an estimate. */
  readonly depth?: number;
}

/** One round of iterative deepening: a score for each move, and the depth in plies. */
interface Round {
  readonly scores: readonly number[];
  readonly depth?: number;
}

/** The node budget normally ends a search before the clock does, so seeded games repeat. */
const MAX_NODES = 100_000;
const MAX_MS = 300;
/** A repeatable search turns its time into a node budget. This cap limits its memory. */
const MAX_REPEATABLE_MS = 1200;
const CLOCK_INTERVAL = 256;
/**
 * This depth is searched even when the budget is spent. A known win is deepened by one more round
 * at most, so the search for the next move is sure to find the rest of its proof.
 */
const MIN_DEPTH = 2;
/** The search score that is reported as 0.5, on a scale where a proven win is 1. */
const HALF_WAY = 150;

export function isWin({ value }: RatedMove): boolean {
  return value.proven && value.score > 0;
}

function solvedScore({ board, solution }: SearchContext, pieces: Pieces, ply: number): number {
  if (board.row[pieces.mouse] === 0) return exactScore(ply);
  const replies = ply % 2 === 1 ? sideMoves(board, pieces, true) : null;
  const positions = replies?.map((reply) => applyMove(pieces, reply)) ?? [pieces];
  const scores = positions.map((position) => exactScore(solution.lastPly(position) ?? ply));
  return scores.length === 0 ? exactScore(ply) : Math.max(...scores);
}

/**
 * Iterative deepening until all moves are proven or the budget is spent; returns the last complete
 * round. With `onRound` there is no budget, and rounds past `MAX_NODES` are reported.
 */
function lastRound(
  { board, solution }: SearchContext,
  positions: readonly Pieces[],
  ply: number,
  { now, timeMs = MAX_MS, repeatable }: SearchOptions,
  isEnough: (scores: readonly number[]) => boolean,
  onRound?: (round: Round) => void,
): Round {
  const deadline = onRound ? Infinity : now() + Math.min(timeMs, MAX_MS);
  let nodes = 0;
  const maxNodes = onRound
    ? Infinity
    : MAX_NODES * (repeatable ? Math.min(timeMs, MAX_REPEATABLE_MS) / MAX_MS : 1);
  const withinBudget = (): boolean =>
    ++nodes < maxNodes && (repeatable || nodes % CLOCK_INTERVAL !== 0 || now() < deadline);

  let round: Round = { scores: [] };
  for (let depth = ply % 2; ; depth += 2) {
    const mayContinue = depth <= MIN_DEPTH ? (): boolean => true : withinBudget;
    const search = createSearch(board, solution, ply + depth, mayContinue);
    const deeper: number[] = [];
    for (const [index, pieces] of positions.entries()) {
      const isKnown = depth > MIN_DEPTH + 2 && isProven(round.scores[index]);
      const score = isKnown ? round.scores[index] : search(pieces, ply);
      if (score === null) return round;
      deeper.push(score);
    }
    round = { scores: deeper, depth: depth + 1 };
    if (depth > MIN_DEPTH && (deeper.every(isProven) || isEnough(deeper))) return round;
    if (nodes > MAX_NODES) onRound?.(round);
  }
}

function valueOf(merit: number, ply: number): Value {
  if (!isProven(merit)) return { score: merit / (Math.abs(merit) + HALF_WAY), proven: false };
  const lastPly = exactLastPly(merit);
  const result = { score: Math.sign(merit), proven: true };
  return lastPly === null ? result : { ...result, plies: lastPly - ply };
}

/**
 * Rates every legal move, best first. With `untilWin`, one proven win ends the search. With
 * `onRound`, the search goes on until every move is proven, and reports interim ratings.
 */
export function rateMoves(
  context: SearchContext,
  options: SearchOptions,
  untilWin = false,
  onRound?: (rated: RatedMove[]) => void,
): RatedMove[] {
  const { board, solution, pieces, catsToMove } = context;
  const ply = pliesPlayed(board, pieces, catsToMove);
  const sign = catsToMove ? 1 : -1;
  const moves = sideMoves(board, pieces, catsToMove);
  const positions = moves.map((move) => applyMove(pieces, move));
  const isEnough = (scores: readonly number[]): boolean =>
    untilWin && scores.some((score) => isProven(score) && sign * score > 0);
  const ratedBy = ({ scores, depth }: Round): RatedMove[] =>
    moves
      .map((move, index) => ({ move, merit: sign * scores[index] }))
      .map((rated) => ({ ...rated, value: valueOf(rated.merit, ply) }))
      .map((rated) => (rated.value.proven ? rated : { ...rated, depth }))
      .sort((a, b) => b.merit - a.merit);
  const tell = onRound && ((round: Round): void => onRound(ratedBy(round)));
  return ratedBy(
    solution.exact
      ? { scores: positions.map((position) => solvedScore(context, position, ply + 1)) }
      : lastRound(context, positions, ply + 1, options, isEnough, tell),
  );
}

/** On a board without an exact solution: a best line's length, and the search time per move. */
const SEARCHED_LINE = { plies: 8, timeMs: 3 };

/** The line of best play from `first`. A proven line ends where a short search loses the proof. */
export function bestLine(
  context: SearchContext,
  first: RatedMove,
  options: SearchOptions,
): PieceMove[] {
  const { board, solution } = context;
  const shortSearch = { ...options, timeMs: SEARCHED_LINE.timeMs, repeatable: true };
  const line = [first.move];
  let { pieces, catsToMove } = context;
  while (solution.exact || line.length < SEARCHED_LINE.plies) {
    [pieces, catsToMove] = [applyMove(pieces, line[line.length - 1]), !catsToMove];
    if (board.row[pieces.mouse] === 0) break;
    const [best] = rateMoves({ ...context, pieces, catsToMove }, shortSearch);
    if (!best || (first.value.proven && !best.value.proven)) break;
    line.push(best.move);
  }
  return line;
}
