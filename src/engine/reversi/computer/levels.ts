// Reversi's eight levels. The weaker ones search less deep and add random noise to each move's
// score, so they make small mistakes more often than large ones, as people do.
import type { Choice, SearchOptions, ReversiLevel } from '../../core/engine';
import type { Random } from '../../core/random';
import { countPieces, type Move, type Position } from '../../core/types';
import { reversi } from '../rules/rules';
import { findBestMove } from './best-move';
import { bookValues, type Book } from './book';
import { valueMoves } from './move-values';
import { countEmpties, type Round, type Search } from './search';

interface Handicap {
  readonly depth: number;
  /** The level solves the game exactly from this many empty squares. */
  readonly exactFrom: number;
  /** The standard deviation of the noise added to each score, in discs. */
  readonly error: number;
}

const HANDICAPS: Readonly<Partial<Record<ReversiLevel, Handicap>>> = {
  2: { depth: 1, exactFrom: 1, error: 12 },
  3: { depth: 2, exactFrom: 2, error: 8 },
  4: { depth: 2, exactFrom: 6, error: 4.5 },
  5: { depth: 3, exactFrom: 8, error: 2.5 },
  6: { depth: 4, exactFrom: 12, error: 1.2 },
  7: { depth: 7, exactFrom: 16, error: 0.4 },
};
/** The noise added to proven scores: only enough to vary the choice among equal moves. */
const TIE_BREAK = 0.1;
const HANDICAP_MS = 800;
const FULL_STRENGTH_MS = 2000;
/** The search time for a forced move, which is only needed to report a score. */
const FORCED_MOVE_MS = 100;
/** The levels that use the book, and the noise in discs that makes their openings vary. */
const BOOK_ERRORS: Readonly<Partial<Record<ReversiLevel, number>>> = { 7: 1.5, 8: 0.8 };
/** Out of book with fewer discs than this, level 8 uses `OPENING` so that its games vary. */
const OPENING_DISCS = 10;
const OPENING: Handicap = { depth: 14, exactFrom: 16, error: 0.5 };
/** To a beginner, a corner is worth this many flips. */
const BEGINNER_CORNER = 3;
const BEGINNER_ERROR = 5;

/** Close to a normal distribution with deviation 1, but never beyond 3. */
function bellCurve(random: Random): number {
  return 2 * (random() + random() + random()) - 3;
}

function bestWithNoise<T extends { score: number }>(
  moves: readonly T[],
  error: number,
  random: Random,
): T {
  return moves
    .map((move) => ({ move, seems: move.score + error * bellCurve(random) }))
    .reduce((best, next) => (next.seems > best.seems ? next : best)).move;
}

function isCorner({ size: { rows, columns } }: Position, { to }: Move): boolean {
  return [0, columns - 1, (rows - 1) * columns, rows * columns - 1].includes(to);
}

/** Level 1: prefers many flips and corners, and does not look at the reply. */
function chooseAsBeginner(position: Position, random: Random): Choice {
  const moves = reversi.legalMoves(position).map((move) => ({
    move,
    score:
      countPieces(reversi.play(position, move), position.turn) +
      (isCorner(position, move) ? BEGINNER_CORNER : 0),
  }));
  return { move: bestWithNoise(moves, BEGINNER_ERROR, random).move };
}

function roundsWithin(search: Search, empties: number, { depth, exactFrom }: Handicap): Round[] {
  const rounds = search.rounds(empties);
  if (empties <= exactFrom) return rounds;
  const shallow = rounds.filter((round) => round.depth < Math.min(depth, empties));
  return [...shallow, { depth, certainty: 0 }];
}

function chooseWithHandicap(
  search: Search,
  position: Position,
  handicap: Handicap,
  options: SearchOptions,
): Choice {
  // Clear the hash table: results of a deeper search, such as a hint's, would undo the handicap.
  search.forget();
  const rounds = roundsWithin(search, countEmpties(position), handicap);
  const values = valueMoves(search, position, rounds, {
    now: options.now,
    timeMs: Math.min(options.timeMs ?? Infinity, HANDICAP_MS),
    onValues([{ score, proven, depth, line }]) {
      options.onProgress?.({ kind: 'search', depth, value: { score, proven }, line });
    },
  });
  const proven = values.every((value) => value.proven);
  return {
    move: bestWithNoise(values, proven ? TIE_BREAK : handicap.error, options.random).move,
    value: { score: values[0].score, proven },
    nodes: search.nodes(),
  };
}

export function chooseAtLevel(
  search: Search,
  book: Book,
  position: Position,
  level: ReversiLevel,
  options: SearchOptions,
): Choice {
  if (level === '1') return chooseAsBeginner(position, options.random);
  const bookError = BOOK_ERRORS[level];
  const known = bookError ? bookValues(book, position) : [];
  if (bookError && known.length > 0) {
    const { move } = bestWithNoise(known, bookError, options.random);
    return { move, value: { score: known[0].score, proven: false }, nodes: 0 };
  }
  const handicap = HANDICAPS[level];
  if (handicap) return chooseWithHandicap(search, position, handicap, options);
  const empties = countEmpties(position);
  if (position.cells.length - empties < OPENING_DISCS) {
    return chooseWithHandicap(search, position, OPENING, options);
  }
  const isForced = reversi.legalMoves(position).length === 1;
  const timeMs = Math.min(options.timeMs ?? Infinity, isForced ? FORCED_MOVE_MS : FULL_STRENGTH_MS);
  return findBestMove(search, position, search.rounds(empties), { ...options, timeMs });
}
