// Judges the moves of a game, given the values of its positions.
import { ANALYSIS } from './analysis-definitions';
import { valueOf, type MoveValue } from './core/engine';
import { sameMove } from './core/notation';
import { symmetriesOf, turnMove } from './core/symmetry';
import type { Game, GameId, Move, Position, Side } from './core/types';
import type { Grade, RetryResult } from './definition';
import { GAMES, positionsOf } from './games';

/** A review's effort per position. `repeatable` turns the time into nodes, so all devices agree. */
export const REVIEW_EFFORT = { timeMs: 200, repeatable: true } as const;

const COSTLIEST_SHOWN = 3;

/** One played move beside the best one. */
export interface Assessment {
  /** The move's number, counted from 1. */
  readonly number: number;
  readonly side: Side;
  /** The values of all legal moves, best first. */
  readonly values: readonly MoveValue[];
  readonly played: MoveValue;
  readonly best: MoveValue;
  /** In Reversi, whole discs. In Cat and Mouse, 1 for giving up a proven win. */
  readonly cost: number;
  readonly grade: Grade | null;
}

export type Summary =
  | {
      readonly kind: 'missedWin' | 'missedDraw' | 'turned' | 'costliest' | 'decided';
      readonly at: Assessment;
    }
  | {
      readonly kind: 'endedAhead' | 'neverWinning' | 'noWinFound' | 'clean';
      readonly at?: undefined;
    };

/** The moves equal to `played` by the position's symmetry, such as Reversi's four first moves. */
function symmetricMoves(game: GameId, before: Position, played: Move): Move[] {
  return GAMES[game].isSymmetric
    ? symmetriesOf(before).map((symmetry) => turnMove(before.size, played, symmetry))
    : [];
}

/**
 * Grades each move whose position has values in `known`, which includes the final position. It
 * works backward, and a played move takes its value from the next position. So an advantage cannot
 * vanish between two estimates: some move is always charged for it.
 */
export function assessGame(
  game: Game,
  known: readonly (readonly MoveValue[] | undefined)[],
): (Assessment | undefined)[] {
  const id = game.setup.game;
  const { assess, isSettled } = ANALYSIS[id];
  const positions = positionsOf(game);
  const assessments = new Array<Assessment | undefined>(game.moves.length).fill(undefined);
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const found = known[ply];
    if (!found) continue;
    const side = positions[ply].turn;
    const own = valueOf(game.moves[ply], found);
    const next = assessments[ply + 1]?.values ?? known[ply + 1];
    const sign = positions[ply + 1].turn === side ? 1 : -1;
    const hindsight = next && { score: sign * next[0].score, proven: isSettled(next) };
    const played = own.proven || !hindsight ? own : { ...own, ...hindsight };
    const twins = symmetricMoves(id, positions[ply], own.move);
    const values = found
      .map((value) => {
        if (value === own) return played;
        const isTwin = twins.some((twin) => sameMove(twin, value.move));
        return isTwin ? { ...value, score: played.score, proven: played.proven } : value;
      })
      .sort((a, b) => b.score - a.score);
    const best = values[0].score > played.score ? values[0] : played;
    assessments[ply] = { number: ply + 1, side, values, played, best, ...assess(best, played) };
  }
  return assessments;
}

export function judgeRetry(game: GameId, at: Assessment, move: Move): RetryResult {
  const tried = valueOf(move, at.values);
  return tried === at.played ? 'noBetter' : ANALYSIS[game].judgeRetry(at.best, at.played, tried);
}

/** The moves that are good enough instead of the one played: better, and no mistake themselves. */
export function goodMoves(game: GameId, at: Assessment): Move[] {
  return at.values.flatMap((value) => {
    const verdict = judgeRetry(game, at, value.move);
    const isMarked = verdict === 'better' && ANALYSIS[game].assess(at.best, value).grade;
    return verdict === 'noBetter' || isMarked ? [] : value.move;
  });
}

/** What the moves of one side cost in all, and those that cost most, the worst first. */
export function tally(
  assessments: readonly Assessment[],
  side: Side,
): { readonly total: number; readonly costliest: readonly Assessment[] } {
  const costly = assessments.filter((one) => one.side === side && one.cost > 0);
  return {
    total: costly.reduce((sum, { cost }) => sum + cost, 0),
    costliest: costly.sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST_SHOWN),
  };
}

/**
 * The last move by which a loser fell behind. If that cost next to nothing, returns the costliest
 * move from there on that was made while the game was still close.
 */
function turningPoint(game: GameId, own: readonly Assessment[]): Assessment | undefined {
  const { points, isClose } = ANALYSIS[game];
  const index = own.findLastIndex(({ best, played }) => points(best) >= 0 && points(played) < 0);
  if (index < 0 || own[index].grade) return own[index];
  const close = own.slice(index).filter(({ best }) => isClose(best));
  return close.sort((a, b) => b.cost - a.cost)[0];
}

/**
 * The one thing most worth telling `side` about a fully assessed game. `winner` is null after a
 * draw, and undefined for a game that has no result. Moves past `length` were added after its end.
 */
export function summariseReview(
  game: GameId,
  assessments: readonly Assessment[],
  side: Side,
  winner: Side | null | undefined,
  length = assessments.length,
): Summary {
  const { isBehind, spoilsResult } = ANALYSIS[game];
  const own = assessments.filter((one) => one.side === side);
  const spoiled = assessments.filter(({ best, played }) => spoilsResult(best, played));
  const [costliest] = tally(assessments, side).costliest;
  const slipped: Summary = costliest?.grade
    ? { kind: 'costliest', at: costliest }
    : { kind: 'clean' };
  if (winner === side) {
    const gift = spoiled.findLast((one) => one.side !== side);
    return gift ? { kind: 'decided', at: gift } : slipped;
  }

  // A player who resigned or ran out of time may have been ahead on the board.
  const final = assessments[length - 1];
  if (winner && final) {
    const sign = final.side === winner ? 1 : -1;
    if (isBehind({ ...final.played, score: sign * final.played.score }))
      return { kind: 'endedAhead' };
  }

  const ownSpoiled = spoiled.filter((one) => one.side === side);
  const missedWin = ownSpoiled.findLast(({ best }) => best.score > 0);
  if (missedWin) return { kind: 'missedWin', at: missedWin };
  const missedDraw = ownSpoiled.at(-1);
  if (missedDraw) return { kind: 'missedDraw', at: missedDraw };
  const last = own.at(-1);
  if (!winner || !last || !isBehind(last.played)) return slipped;

  const turned = turningPoint(game, own);
  if (turned) return { kind: 'turned', at: turned };
  if (costliest) return { kind: 'costliest', at: costliest };
  const isCertain = own.every(({ values }) => values.every((one) => one.proven && one.score < 0));
  return { kind: isCertain ? 'neverWinning' : 'noWinFound' };
}
