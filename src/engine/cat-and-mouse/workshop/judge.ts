// Judges a strategy for the cats: can any mouse beat it, and how often does it win?
import { sameMove } from '../../core/notation';
import { seededRandom } from '../../core/random';
import type { Move, Position, Size } from '../../core/types';
import { isWin, rateMoves } from '../computer/analysis';
import {
  applyMove,
  createBoard,
  catMoves,
  mouseMoves,
  positionOf,
  type Board,
  type Pieces,
  type PieceMove,
} from '../rules/board';
import { makeBoardLine } from '../rules/board-line';
import {
  afterPly,
  sampleOf,
  scrambledStarts,
  totalOf,
  startingPieces,
  type Distribution,
  type Sampler,
} from './distribution';
import { createMouseLines, type CatStrategy, type MouseLines } from './mouse-lines';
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

export interface Verdict {
  /** Whether no line of the mouse beats the cats from the usual start. Always exact. */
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

  constructor(
    readonly position: Position,
    fault: string,
    options?: ErrorOptions,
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
  lines: MouseLines,
  sample: Sampler,
  onFraction: (fraction: number) => void,
): Promise<number> {
  let lost = 0;
  let chances: Distribution = [{ pieces: startingPieces(board), chance: 1 }];
  while (chances.length > 0) {
    onFraction(1 - totalOf(chances));
    const answered = [];
    const reached = afterPly(chances, (pieces) => mouseMoves(board, pieces), lines.keyOf);
    for (const { pieces, chance } of sample(reached)) {
      if (lines.isKnownToHold(pieces)) continue;
      const move = await lines.answer(pieces);
      if (move) answered.push({ pieces: applyMove(pieces, move), chance });
      else lost += chance;
    }
    chances = answered;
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
  escape: readonly PieceMove[],
): Mistake | null {
  const before: Pieces[] = [startingPieces(board)];
  for (const move of escape) before.push(applyMove(before[before.length - 1], move));
  // `now` is frozen, so only the node budget ends the search, and every device names the same move.
  const options = { random: seededRandom(1), now: (): number => 0 };
  for (let ply = escape.length - 2; ply > 0; ply -= 2) {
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

/** Creates a judge for one board size. Reuse it: it caches the solution and scrambled starts. */
export function createJudge(size: Size): Judge {
  const board = createBoard(size);
  let solution: Solution | undefined;
  let starts: Distribution | undefined;

  return async (cats, onProgress) => {
    let [stage, fraction]: [JudgeProgress['stage'], number] = ['solving', 0];
    const report = (positions: number): void => onProgress?.({ stage, fraction, positions });
    const lines = createMouseLines(board, cats, report);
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
    const escape = await lines.shortestEscape();
    const mistake = escape && lastMistake(board, solution, escape);

    begin('recovers');
    starts ??= scrambledStarts(board, solution, exact ? undefined : sampler(SAMPLE_OTHERWISE));
    const recovers = await shareRecovered(starts, lines, setFraction);

    begin('againstRandom');
    const sample = sampler(exact ? SAMPLE_IF_SOLVED : SAMPLE_OTHERWISE);
    const againstRandom = escape ? await shareAgainstRandom(board, lines, sample, setFraction) : 1;
    return {
      unbeatable: !escape,
      ...(escape && { escape }),
      ...(mistake && { mistake }),
      againstRandom,
      recovers,
      ...(starts.length === 0 && { noStarts: true }),
      ...(estimated && { estimated }),
    };
  };
}
