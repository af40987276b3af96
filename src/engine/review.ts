// Judges the moves of a game, given the values of its positions.
import { valueOf, type MoveValue, type Value } from './core/engine';
import { GAMES, positionsOf } from './games';
import { sameMove } from './core/notation';
import { symmetriesOf, turnMove } from './reversi/rules/symmetry';
import type { Game, GameId, Move, Position, Side } from './core/types';

/** A review counts its time in work done, so that every device gives the same verdict. */
export const REVIEW_EFFORT = { timeMs: 200, repeatable: true } as const;

export type Grade = 'slip' | 'mistake' | 'blunder';

/** The fewest discs that a move of each grade costs. */
const DISCS: Readonly<Record<Grade, number>> = { slip: 4, mistake: 6, blunder: 12 };
/** Estimates this many discs from the best cannot be told from it. */
const ESTIMATE_MARGIN = 1;
const COSTLIEST_SHOWN = 3;

/** One played move beside the best one. */
export interface Assessment {
  /** Counted from 1. */
  readonly number: number;
  readonly side: Side;
  /** Of every legal move, best first. */
  readonly values: readonly MoveValue[];
  readonly played: MoveValue;
  readonly best: MoveValue;
  /** In whole discs. In a game without them, 1 for a proven win that is given up. */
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

/** `restores` has the result of the best move; `better` only improves on the move played. */
type RetryResult = 'best' | 'restores' | 'better' | 'noBetter';

export function isProvenWin(value: Value): boolean {
  return value.proven && value.score > 0;
}

/** Discs are counted as they are shown, so that the figures on the screen add up. */
export function pointsOf(game: GameId, { score }: Value): number {
  return GAMES[game].scoresDiscs ? Math.sign(score) * Math.round(Math.abs(score)) : score;
}

function resultOf(game: GameId, value: Value): number {
  return Math.sign(pointsOf(game, value));
}

/** By more than the error of an estimate. */
function isBehind(game: GameId, value: Value): boolean {
  const isRough = GAMES[game].scoresDiscs && !value.proven;
  return isRough ? pointsOf(game, value) <= -DISCS.slip : value.score < 0;
}

/** Whether a win or a draw that was proven is gone. Without discs, so is a win no longer proven. */
export function spoilsResult(game: GameId, best: Value, played: Value): boolean {
  if (!GAMES[game].scoresDiscs) return isProvenWin(best) && !isProvenWin(played);
  return best.proven && resultOf(game, played) < resultOf(game, best);
}

function assess(
  game: GameId,
  turn: Pick<Assessment, 'number' | 'side' | 'values' | 'played'>,
): Assessment {
  const { values, played } = turn;
  const best = values[0].score > played.score ? values[0] : played;
  const spoils = spoilsResult(game, best, played);
  if (!GAMES[game].scoresDiscs) {
    const grade = !spoils ? null : played.proven ? 'blunder' : 'mistake';
    return { ...turn, best, cost: Number(spoils), grade };
  }
  const cost = pointsOf(game, best) - pointsOf(game, played);
  const size = spoils ? Math.max(cost, DISCS.mistake) : cost;
  const grade = (['blunder', 'mistake', 'slip'] as const).find((name) => size >= DISCS[name]);
  return { ...turn, best, cost, grade: grade ?? null };
}

/** What the move that led to a position is worth, by that position's own values. */
function hindsight(game: GameId, values: readonly MoveValue[], sign: number): Value {
  const winSettles = !GAMES[game].scoresDiscs && isProvenWin(values[0]);
  return {
    score: sign * values[0].score,
    proven: winSettles || values.every(({ proven }) => proven),
  };
}

/** Moves that differ only by a turn of the board, as Reversi's first four do, are worth the same. */
function imagesOf(game: GameId, before: Position, played: Move): Move[] {
  return GAMES[game].placesPieces
    ? symmetriesOf(before).map((symmetry) => turnMove(before.size, played, symmetry))
    : [];
}

/**
 * `known` has the values of each position, the last one too, as far as they are worked out. The
 * game is gone through backwards, and a played move takes its value from what followed. So an
 * advantage cannot fade away between two estimates: some move is always charged for it.
 */
export function assessGame(
  game: Game,
  known: readonly (readonly MoveValue[] | undefined)[],
): (Assessment | undefined)[] {
  const id = game.setup.game;
  const positions = positionsOf(game);
  const assessments = new Array<Assessment | undefined>(game.moves.length).fill(undefined);
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const found = known[ply];
    if (!found) continue;
    const side = positions[ply].turn;
    const own = valueOf(game.moves[ply], found);
    const next = assessments[ply + 1]?.values ?? known[ply + 1];
    const sign = positions[ply + 1].turn === side ? 1 : -1;
    const played = own.proven || !next ? own : { ...own, ...hindsight(id, next, sign) };
    const images = imagesOf(id, positions[ply], own.move);
    const values = found
      .map((value) => {
        if (value === own) return played;
        const isImage = images.some((image) => sameMove(image, value.move));
        return isImage ? { ...value, score: played.score, proven: played.proven } : value;
      })
      .sort((a, b) => b.score - a.score);
    assessments[ply] = assess(id, { number: ply + 1, side, values, played });
  }
  return assessments;
}

export function judgeRetry(game: GameId, at: Assessment, move: Move): RetryResult {
  const { best, played } = at;
  const tried = valueOf(move, at.values);
  if (tried === played) return 'noBetter';
  if (!GAMES[game].scoresDiscs) {
    const asFast = (tried.plies ?? 0) <= (best.plies ?? Infinity);
    if (tried.score === best.score) return asFast ? 'best' : 'restores';
    return !best.proven && tried.score > 0 && played.score < 0 ? 'restores' : 'noBetter';
  }
  const gain = pointsOf(game, tried) - pointsOf(game, played);
  if (gain <= 0) return 'noBetter';
  const margin = best.proven ? 0 : ESTIMATE_MARGIN;
  if (at.cost - gain <= margin) return 'best';
  const wasAtStake = resultOf(game, played) < resultOf(game, best);
  if (wasAtStake && resultOf(game, tried) === resultOf(game, best)) return 'restores';
  return gain > margin ? 'better' : 'noBetter';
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
 * Where a loser last stood level or better. If that move cost next to nothing, it is the costliest
 * one from there on that was made while the game was still close.
 */
function turningPoint(game: GameId, own: readonly Assessment[]): Assessment | undefined {
  const index = own.findLastIndex(
    ({ best, played }) => resultOf(game, best) >= 0 && resultOf(game, played) < 0,
  );
  if (index < 0 || own[index].grade) return own[index];
  const close = own.slice(index).filter(({ best }) => best.score > -DISCS.mistake);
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
  const own = assessments.filter((one) => one.side === side);
  const spoiled = assessments.filter(({ best, played }) => spoilsResult(game, best, played));
  const [costliest] = tally(assessments, side).costliest;
  const slipped: Summary = costliest?.grade
    ? { kind: 'costliest', at: costliest }
    : { kind: 'clean' };
  if (winner === side) {
    const gift = spoiled.findLast((one) => one.side !== side);
    return gift ? { kind: 'decided', at: gift } : slipped;
  }

  // One who resigned, or ran out of time, may have been doing well.
  const final = assessments[length - 1];
  if (winner && final) {
    const sign = final.side === winner ? 1 : -1;
    if (isBehind(game, { ...final.played, score: sign * final.played.score }))
      return { kind: 'endedAhead' };
  }

  const ownSpoiled = spoiled.filter((one) => one.side === side);
  const missedWin = ownSpoiled.findLast(({ best }) => best.score > 0);
  if (missedWin) return { kind: 'missedWin', at: missedWin };
  const missedDraw = ownSpoiled.at(-1);
  if (missedDraw) return { kind: 'missedDraw', at: missedDraw };
  const last = own.at(-1);
  if (!winner || !last || !isBehind(game, last.played)) return slipped;

  const turned = turningPoint(game, own);
  if (turned) return { kind: 'turned', at: turned };
  if (costliest) return { kind: 'costliest', at: costliest };
  const isCertain = own.every(({ values }) => values.every((one) => one.proven && one.score < 0));
  return { kind: isCertain ? 'neverWinning' : 'noWinFound' };
}
