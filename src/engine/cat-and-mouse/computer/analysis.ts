import type { SearchOptions, Value } from '../../core/engine';
import {
  applyMove,
  catMoves,
  mouseMoves,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import type { Lapses } from './lapses';
import { createSearch, exactLastPly, exactScore, isProven, pliesPlayed } from './search';
import type { Solution } from './solver';

/** A position in the computer's terms, with what it knows of the board. */
export interface Situation {
  readonly board: Board;
  readonly solution: Solution;
  readonly lapses: Lapses | null;
  readonly pieces: Pieces;
  readonly catsToMove: boolean;
}

export interface RatedMove {
  readonly move: PieceMove;
  readonly value: Value;
  /** Orders moves more finely than `value` does: higher is better for the mover. */
  readonly merit: number;
  /** For an estimate: the plies that were searched, this one included. */
  readonly depth?: number;
}

/** The scores of all moves, and how many plies deep they were searched. */
interface Round {
  readonly scores: readonly number[];
  readonly depth?: number;
}

/** The nodes normally run out first, so that a seed gives the same game on any fast machine. */
const MAX_NODES = 100_000;
const MAX_MS = 300;
/** Bounds the memory of a search that counts its time in nodes. */
const MAX_REPEATABLE_MS = 1200;
const CLOCK_INTERVAL = 256;
/**
 * Searched whatever the budget. A win is looked for one round deeper at most while one is in hand,
 * so the next move always finds the rest of that proof again.
 */
const MIN_DEPTH = 2;
/** The estimate that is shown as half way to a win. */
const HALF_WAY = 150;

export function isWin({ value }: RatedMove): boolean {
  return value.proven && value.score > 0;
}

function solvedScore({ board, solution }: Situation, pieces: Pieces, ply: number): number {
  if (board.row[pieces.mouse] === 0) return exactScore(ply);
  const replies = ply % 2 === 1 ? catMoves(board, pieces) : null;
  const positions = replies?.map((reply) => applyMove(pieces, reply)) ?? [pieces];
  const scores = positions.map((position) => exactScore(solution.lastPly(position) ?? ply));
  return scores.length === 0 ? exactScore(ply) : Math.max(...scores);
}

/**
 * Searches ever deeper, until nothing is left to prove or the budget is spent. With `onRound` it
 * has no budget, and tells of each round that ends past the usual one.
 */
function lastRound(
  { board, solution }: Situation,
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
 * `onRound` it goes on until every move is proven.
 */
export function rateMoves(
  situation: Situation,
  options: SearchOptions,
  untilWin = false,
  onRound?: (rated: RatedMove[]) => void,
): RatedMove[] {
  const { board, solution, pieces, catsToMove } = situation;
  const ply = pliesPlayed(board, pieces, catsToMove);
  const sign = catsToMove ? 1 : -1;
  const moves = catsToMove ? catMoves(board, pieces) : mouseMoves(board, pieces);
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
      ? { scores: positions.map((position) => solvedScore(situation, position, ply + 1)) }
      : lastRound(situation, positions, ply + 1, options, isEnough, tell),
  );
}

/** Where the board is not solved exactly, a line has at most so many plies, each from a short search. */
const SEARCHED_LINE = { plies: 8, timeMs: 3 };

/** Best play from a rated move on. A line of a proven value stops where the proof is lost sight of. */
export function bestLine(
  situation: Situation,
  first: RatedMove,
  options: SearchOptions,
): PieceMove[] {
  const { board, solution } = situation;
  const glance = { ...options, timeMs: SEARCHED_LINE.timeMs, repeatable: true };
  const line = [first.move];
  let { pieces, catsToMove } = situation;
  while (solution.exact || line.length < SEARCHED_LINE.plies) {
    [pieces, catsToMove] = [applyMove(pieces, line[line.length - 1]), !catsToMove];
    if (board.row[pieces.mouse] === 0) break;
    const [best] = rateMoves({ ...situation, pieces, catsToMove }, glance);
    if (!best || (first.value.proven && !best.value.proven)) break;
    line.push(best.move);
  }
  return line;
}
