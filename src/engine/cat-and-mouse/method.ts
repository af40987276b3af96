// The way to hold the line that the lessons teach: a few habits in order, and pictures that overrule them.
import { makeMove, makeSquare } from '../notation';
import type { Square } from '../types';
import {
  afterHop,
  catHops,
  driftOf,
  laneOf,
  mouseHops,
  type Board,
  type Formation,
  type Pieces,
  type Hop,
} from './board';
import { freePathLength, UNSTOPPABLE_HOPS } from './paths';

/** Each keeps the moves that suit it best, and leaves the choice among those to the next. */
export const HABITS = ['trap', 'fence', 'gap', 'back', 'spare', 'lane', 'near'] as const;
export type Habit = (typeof HABITS)[number];
export type LessonRule = Habit | 'pattern';

export interface Method {
  readonly habits: readonly Habit[];
  /** Positions with their move, as `patternOf` writes them. */
  readonly patterns: readonly string[];
}

/** A rule that narrows the choice, and the moves that it leaves. */
export interface Ruling {
  readonly rule: LessonRule;
  readonly moves: readonly Hop[];
}

interface Recommendation {
  /** The method sees no difference between these. */
  readonly hops: readonly Hop[];
  /** How it got there, in order. */
  readonly rulings: readonly Ruling[];
}

/** `npm run patterns` finds the patterns that these habits need on 8x8. */
export const METHOD: Method = {
  habits: HABITS,
  patterns: ['e1 d2 c3 e3 / c5: c3-b4', 'g1 d2 c3 e3 / c5: c3-b4', 'g1 d2 f2 c3 / d4: f2-e3'],
};

/** Moves the board up until the rearmost cat is on the top row. An odd shift takes a mirror. */
function lifted({ columns, row, column }: Board, cats: Formation, square: Square): Square {
  const shift = row[cats[0]];
  const across = shift % 2 === 0 ? column[square] : columns - 1 - column[square];
  return (row[square] - shift) * columns + across;
}

/** The same text for a move in positions that are alike up to shift and mirror. */
export function patternOf(board: Board, { cats, mouse }: Pieces, { from, to }: Hop): string {
  const lift = (square: Square): Square => lifted(board, cats, square);
  const names = [...cats.map(lift).sort((a, b) => a - b), lift(mouse)].map((square) =>
    makeSquare(board, square),
  );
  const move = makeMove(board, { from: lift(from), to: lift(to) });
  return `${names.slice(0, -1).join(' ')} / ${names.at(-1)}: ${move}`;
}

/** A straight row, or one whose cats have begun to step forward in turn, from the one at the wall. */
function isFence(board: Board, cats: Formation): boolean {
  const squares = cats.map((cat) => lifted(board, cats, cat));
  const ahead = squares.filter((square) => board.row[square] > 0).length;
  return squares.every((_, lane) =>
    squares.includes(lane < ahead ? board.columns + 2 * lane + 1 : 2 * lane),
  );
}

function fitOf(habit: Habit, board: Board, before: Pieces, hop: Hop): number {
  const { cats, mouse } = before;
  const after = afterHop(before, hop);
  const apart = (square: Square): number => Math.abs(board.column[square] - board.column[mouse]);
  switch (habit) {
    case 'trap':
      return Number(mouseHops(board, after).length === 0);
    case 'fence':
      return Number(isFence(board, after.cats) && freePathLength(board, after) === Infinity);
    case 'gap': {
      const path = freePathLength(board, after);
      return Number(path > UNSTOPPABLE_HOPS) + Number(path === Infinity);
    }
    case 'back':
      return -board.row[hop.from];
    case 'spare': {
      const isInTheWay = cats.some(
        (cat) => board.below[cat].includes(mouse) && laneOf(board, cat) === laneOf(board, mouse),
      );
      const isFarthest = cats.every((cat) => apart(cat) <= apart(hop.from));
      return Number(isInTheWay && isFarthest && apart(hop.to) < apart(hop.from));
    }
    case 'lane':
      return -driftOf(board, after.cats);
    case 'near':
      return -apart(hop.from);
  }
}

/** For the cats, who are to move. It tries no reply of the mouse, and knows no solution. */
export function advise(board: Board, pieces: Pieces, { habits, patterns }: Method): Recommendation {
  const legal = catHops(board, pieces);
  const pictured = legal.filter((hop) => patterns.includes(patternOf(board, pieces, hop)));
  if (pictured.length > 0)
    return { hops: pictured, rulings: [{ rule: 'pattern', moves: pictured }] };
  const rulings: Ruling[] = [];
  let hops = legal;
  for (const rule of habits) {
    const fits = hops.map((hop) => fitOf(rule, board, pieces, hop));
    const moves = hops.filter((_, index) => fits[index] === Math.max(...fits));
    if (moves.length < hops.length) rulings.push({ rule, moves });
    hops = moves;
  }
  return { hops, rulings };
}
