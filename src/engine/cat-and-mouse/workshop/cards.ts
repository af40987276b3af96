// The workshop's rule cards. Each one gives a score to a single cat move.
import { applyMove, driftOf, type Board, type Pieces, type PieceMove } from '../rules/board';
import { freePathLength, UNSTOPPABLE_STEPS } from '../rules/paths';

/** A free path of this length or more counts as no path at all. */
const LONG_PATH = 12;

/** All that a card may look at: one cat move and the position just after it, never a reply. */
interface Trial {
  readonly board: Board;
  readonly move: PieceMove;
  readonly after: Pieces;
  /** Cached length of the mouse's shortest free path; null until a card needs it. */
  path: number | null;
}

export function trialOf(board: Board, before: Pieces, move: PieceMove): Trial {
  return { board, move, after: applyMove(before, move), path: null };
}

function pathOf(trial: Trial): number {
  return (trial.path ??= Math.min(freePathLength(trial.board, trial.after), LONG_PATH));
}

function countExits({ board, after: { cats, mouse } }: Trial, upwardOnly: boolean): number {
  let exits = 0;
  for (const to of board.around[mouse])
    if ((to < mouse || !upwardOnly) && !cats.includes(to)) exits++;
  return exits;
}

function columnsFromMouse({ board, after }: Trial, square: number): number {
  return Math.abs(board.column[square] - board.column[after.mouse]);
}

function isOnEdge({ column, columns }: Board, square: number): boolean {
  return column[square] === 0 || column[square] === columns - 1;
}

/**
 * Each card's score for a cat move: a whole number, and higher is better. Saved files and links
 * refer to cards by name, so a card's name and scoring must never change.
 */
const MEASURES = {
  blockEscape(trial) {
    if (countExits(trial, false) === 0) return 1;
    // A mouse this far below the rearmost cat has no unstoppable path, so none is searched for.
    const { board, after } = trial;
    if (board.row[after.mouse] - board.row[after.cats[0]] > UNSTOPPABLE_STEPS) return 0;
    return Math.min(pathOf(trial) - UNSTOPPABLE_STEPS - 1, 0);
  },
  closeGap: (trial) => pathOf(trial) - LONG_PATH,
  blockAhead: (trial) => -countExits(trial, true),
  rearCat: ({ board: { row }, move, after }) => Math.min(row[after.cats[0]] - row[move.from], 0),
  twoRows: ({ board: { row }, after: { cats } }) =>
    Math.min(row[cats[0]] + 1 - row[cats[cats.length - 1]], 0),
  keepLanes: ({ board, after }) => -(driftOf(board, after.cats) ** 2),
  stayInReach(trial) {
    const { row } = trial.board;
    let shortfall = 0;
    for (const cat of trial.after.cats) {
      shortfall += Math.max(columnsFromMouse(trial, cat) - (row[trial.after.mouse] - row[cat]), 0);
    }
    return -shortfall;
  },
  towardMouse: (trial) =>
    columnsFromMouse(trial, trial.move.to) < columnsFromMouse(trial, trial.move.from) ? 1 : 0,
  farthestCat(trial) {
    const { board, move, after } = trial;
    const rows = Math.abs(board.row[move.from] - board.row[after.mouse]);
    return Math.max(rows, columnsFromMouse(trial, move.from));
  },
  farFromMouse: (trial) => columnsFromMouse(trial, trial.move.to),
  nearMouse: (trial) => -columnsFromMouse(trial, trial.move.from),
  avoidEdge: ({ board, move }) => (isOnEdge(board, move.to) ? -1 : 0),
  holdEdge: ({ board, move }) => (isOnEdge(board, move.from) ? -1 : 0),
  sideBySide({ board: { row }, after: { cats } }) {
    let pairs = 0;
    for (let cat = 1; cat < cats.length; cat++) {
      if (cats[cat] - cats[cat - 1] === 2 && row[cats[cat]] === row[cats[cat - 1]]) pairs++;
    }
    return pairs;
  },
  stayAbove: ({ board: { row }, move, after }) => (row[move.to] >= row[after.mouse] ? -1 : 0),
  towardMiddle: ({ board: { column, columns }, move }) =>
    Math.abs(2 * column[move.to] - columns + 1) < Math.abs(2 * column[move.from] - columns + 1)
      ? 1
      : 0,
} satisfies Record<string, (trial: Trial) => number>;

export type Card = keyof typeof MEASURES;

export const CARDS: readonly Card[] = Object.keys(MEASURES) as Card[];

export function measureOf(card: Card): (trial: Trial) => number {
  return MEASURES[card];
}
