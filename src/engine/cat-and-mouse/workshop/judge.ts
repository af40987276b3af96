// Judges a strategy for the cats: can any mouse beat it, and how often does it win?
import { sameMove } from '../../core/notation';
import { seededRandom } from '../../core/random';
import type { Move, Position, Size } from '../../core/types';
import { isWin, rateMoves } from '../computer/analysis';
import {
  applyMove,
  createBoard,
  catMoves,
  familyOf,
  mouseMoves,
  piecesOf,
  positionOf,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { makeBoardLine } from '../rules/board-line';
import {
  afterPly,
  firstTurns,
  sampleOf,
  scrambledStarts,
  totalOf,
  usualStart,
  type Distribution,
  type Sampler,
  type Start,
} from './distribution';
import { createMouseLines, type CatStrategy, type MouseLines } from './mouse-lines';
import { findSlips, NO_SLIPS, type Slips } from './slips';
import { solve, type Solution } from '../computer/solver';

/** The cats' move that threw a won game away. */
export interface Mistake {
  /** The index of the move in the verdict's `escape`. */
  readonly ply: number;
  /** The moves that would have kept the win, fastest first. */
  readonly holds: readonly Move[];
  /** Whether the move is proven to lose. If not, it left a position with no known win. */
  readonly proven: boolean;
}

/** The slips are absent for beatable cats on a board that is too large to solve exactly. */
export interface Verdict extends Partial<Slips> {
  /** Whether no line of the mouse beats the cats from the start. Always exact. */
  readonly unbeatable: boolean;
  /** A shortest whole game that the mouse wins. */
  readonly escape?: readonly Move[];
  /** The cats' last mistake in `escape`. Absent if they never had a won position. */
  readonly mistake?: Mistake;
  /** The share of games won against a mouse that picks uniformly among its moves. */
  readonly againstRandom: number;
  /** The share of scrambled starts from which no line of the mouse wins; 1 if there are none. */
  readonly recovers: number;
  /** Set where the cats can win no scrambled start, so that `recovers` says nothing. */
  readonly noStarts?: true;
  /** Set where the board is too large for exact shares, so that they come from samples. */
  readonly estimated?: true;
}

export interface JudgeProgress {
  readonly stage: 'solving' | 'escape' | 'recovers' | 'againstRandom';
  /** How much of the stage is done, from 0 to 1. It stays 0 where that cannot be told. */
  readonly fraction: number;
  /** How many positions the cats have answered so far. */
  readonly positions: number;
  /** A shortest escape, from the moment that one is found. */
  readonly escape?: readonly Move[];
}

export type Judge = (
  cats: CatStrategy,
  onProgress?: (progress: JudgeProgress) => void,
) => Promise<Verdict>;

/** Gives the cats' move in a position where they have one. */
export type Strategy = (position: Position) => Move | PromiseLike<Move>;

/** Thrown when a strategy gives no legal move, or throws an error, which is then the `cause`. */
export class StrategyError extends Error {
  override readonly name = 'StrategyError';
  /** Declared here for users whose `Error` is older than ES2022. */
  declare readonly cause?: unknown;

  constructor(
    readonly position: Position,
    fault: string,
    options?: { cause?: unknown },
  ) {
    super(`${fault}, in the position ${makeBoardLine(position)}`, options);
  }
}

/** Wraps a user's strategy so that an exception or an illegal move becomes a `StrategyError`. */
export function checkedStrategy(strategy: Strategy): CatStrategy {
  return async (board, pieces) => {
    const position = positionOf(board, pieces, 'cats');
    let move: Move | undefined;
    try {
      move = await strategy(position);
    } catch (cause) {
      const fault = cause instanceof Error ? cause.message : String(cause);
      throw new StrategyError(positionOf(board, pieces, 'cats'), fault, { cause });
    }
    const legal = catMoves(board, pieces).find((one) => move && sameMove(one, move));
    if (legal) return legal;
    const fault = `the strategy gave ${JSON.stringify(move)}, which is not a legal move`;
    throw new StrategyError(positionOf(board, pieces, 'cats'), fault);
  };
}

/** The most positions kept per ply before sampling starts. No ply of 8x8 has 100,000. */
const SAMPLE_IF_SOLVED = 100_000;
const SAMPLE_OTHERWISE = 2000;

async function shareAgainstRandom(
  board: Board,
  start: Start,
  lines: MouseLines,
  sample: Sampler,
  onFraction: (fraction: number) => void,
): Promise<number> {
  let lost = 0;
  let reached = firstTurns(board, start);
  while (reached.length > 0) {
    onFraction(1 - totalOf(reached));
    const answered = [];
    for (const { pieces, chance } of sample(reached)) {
      if (lines.isKnownToHold(pieces)) continue;
      const move = await lines.answer(pieces);
      if (move) answered.push({ pieces: applyMove(pieces, move), chance });
      else lost += chance;
    }
    reached = afterPly(answered, (pieces) => mouseMoves(board, pieces), lines.keyOf);
  }
  return Math.max(1 - lost, 0);
}

async function shareRecovered(
  starts: Distribution,
  lines: MouseLines,
  onFraction: (fraction: number) => void,
): Promise<number> {
  let held = 0;
  for (const [index, { pieces, chance }] of starts.entries()) {
    onFraction(index / starts.length);
    if (await lines.holds(pieces)) held += chance;
  }
  return starts.length === 0 ? 1 : held / totalOf(starts);
}

function lastMistake(
  board: Board,
  solution: Solution,
  start: Start,
  escape: readonly PieceMove[],
): Mistake | null {
  const before: Pieces[] = [start.pieces];
  for (const move of escape) before.push(applyMove(before[before.length - 1], move));
  // `now` is frozen, so only the node budget ends the search, and every device names the same move.
  const options = { random: seededRandom(1), now: (): number => 0 };
  for (let ply = escape.length - 2; ply >= 0; ply -= 2) {
    const context = { board, solution, planner: null, pieces: before[ply], catsToMove: true };
    const rated = rateMoves(context, options);
    const played = rated.find(({ move }) => sameMove(move, escape[ply]));
    if (played && !isWin(played) && rated.some(isWin)) {
      const holds = rated.filter(isWin).map(({ move }) => move);
      return { ply, holds, proven: played.value.proven };
    }
  }
  return null;
}

/**
 * Creates a judge for games from `first`, or else from the usual start. Reuse it: it caches the
 * solution and the scrambled starts.
 */
export function createJudge(size: Size, first?: Position): Judge {
  const board = createBoard(size, first && familyOf(first));
  const start = first
    ? { pieces: piecesOf(first), catsFirst: first.turn === 'cats' }
    : usualStart(board);
  let solution: Solution | undefined;
  let starts: Distribution | undefined;

  return async (cats, onProgress) => {
    let [stage, fraction]: [JudgeProgress['stage'], number] = ['solving', 0];
    let escape: PieceMove[] | null = null;
    const report = (positions: number): void =>
      onProgress?.({ stage, fraction, positions, ...(escape && { escape }) });
    const lines = createMouseLines(board, cats, report, start);
    const setFraction = (done: number): void => void (fraction = done);
    const begin = (next: JudgeProgress['stage']): void => {
      [stage, fraction] = [next, 0];
      report(lines.answered());
    };

    solution ??= solve(board, (done) => {
      setFraction(done);
      report(0);
    });
    const { exact } = solution;
    let estimated = !exact;
    const sampler = (width: number): Sampler => {
      const random = seededRandom(1);
      return (all) => {
        estimated ||= all.length > width;
        return sampleOf(all, width, random);
      };
    };

    begin('escape');
    escape = await lines.shortestEscape();
    const mistake = escape && lastMistake(board, solution, start, escape);

    begin('recovers');
    starts ??= scrambledStarts(
      board,
      solution,
      exact ? undefined : sampler(SAMPLE_OTHERWISE),
      start,
    );
    const recovers = await shareRecovered(starts, lines, setFraction);

    begin('againstRandom');
    const sample = sampler(exact ? SAMPLE_IF_SOLVED : SAMPLE_OTHERWISE);
    const againstRandom = escape
      ? await shareAgainstRandom(board, start, lines, sample, setFraction)
      : 1;
    const slips = escape ? exact && (await findSlips(board, solution, lines, start)) : NO_SLIPS;
    return {
      unbeatable: !escape,
      ...(escape && { escape }),
      ...(mistake && { mistake }),
      ...slips,
      againstRandom,
      recovers,
      ...(starts.length === 0 && { noStarts: true }),
      ...(estimated && { estimated }),
    };
  };
}
