// Numbers the cats' formations, so that the solver and the search can index tables by them.
import type { Square } from '../../core/types';
import { darkSquare, ownLane, type Board, type Formation, type Pieces } from '../rules/board';

/** A numbered set of formations in which every cat move leads to a higher number. */
export interface FormationSet {
  readonly count: number;
  /** Whether the set holds every possible formation, which an exact solution needs. */
  readonly complete: boolean;
  /** The formation's number, or -1 if it is outside the set. */
  indexOf(cats: Formation): number;
  /** Writes formation number `index` into `cats`. Returns false if that number is unused. */
  read(index: number, cats: Square[]): boolean;
}

/** The limit for exact solving: all boards up to 8 columns, and the smallest wider ones. */
const MAX_COMPLETE_COUNT = 700_000;

/** The largest set of formations that can be solved in a second or two. */
export function solvableFormations(board: Board): FormationSet {
  const all = allFormations(board);
  if (all.count <= MAX_COMPLETE_COUNT) return all;
  return tightFormations(board, board.columns <= 10 ? 3 : 2, board.columns <= 12 ? 2 : 1);
}

/** `table[k][n]` is the number of ways to choose k of n. */
function binomials(maxK: number, maxN: number): Float64Array[] {
  const table = [new Float64Array(maxN + 1).fill(1)];
  for (let k = 1; k <= maxK; k++) {
    table.push(new Float64Array(maxN + 1));
    for (let n = 1; n <= maxN; n++) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}

/** Numbers every choice of dark squares (`square >> 1`) by the combinatorial number system. */
function allFormations(board: Board): FormationSet {
  const { catCount, laneCount } = board;
  const darkCount = board.rows * laneCount;
  const choose = binomials(catCount, darkCount);
  return {
    count: choose[catCount][darkCount],
    complete: true,
    indexOf(cats) {
      let index = 0;
      for (let cat = 0; cat < catCount; cat++) index += choose[cat + 1][cats[cat] >> 1];
      return index;
    },
    read(index, cats) {
      let dark = darkCount;
      for (let cat = catCount - 1; cat >= 0; cat--) {
        while (choose[cat + 1][dark] > index) dark--;
        index -= choose[cat + 1][dark];
        cats[cat] = darkSquare(board, Math.floor(dark / laneCount), dark % laneCount);
      }
      return true;
    },
  };
}

/** Returns a function that gives each placement of the pieces its own number. */
export function createKeys(board: Board): (pieces: Pieces) => number {
  const formations = allFormations(board);
  return ({ cats, mouse }) => formations.indexOf(cats) * board.row.length + mouse;
}

/**
 * A shape is a formation without its place on the board: bit `row * laneCount + lane` for each cat,
 * with rows counted from the rearmost cat. Shapes whose cats have advanced less come first.
 */
function tightShapes(
  { catCount, laneCount }: Board,
  maxSpread: number,
  maxDrift: number,
): number[] {
  const depth = maxSpread + 1;
  const found: { shape: number; advance: number }[] = [];
  const place = (
    cat: number,
    first: number,
    shape: number,
    advance: number,
    drift: number,
  ): void => {
    if (drift > maxDrift) return;
    if (cat === catCount) {
      if (shape % (1 << laneCount) !== 0) found.push({ shape, advance });
      return;
    }
    for (let spot = first; spot < laneCount * depth; spot++) {
      const [lane, row] = [Math.floor(spot / depth), spot % depth];
      const bit = 1 << (row * laneCount + lane);
      const stray = Math.abs(lane - ownLane(cat, catCount, laneCount));
      place(cat + 1, spot + 1, shape | bit, advance + row, drift + stray);
    }
  };
  place(0, 0, 0, 0, 0);
  return found.sort((a, b) => a.advance - b.advance).map(({ shape }) => shape);
}

/**
 * Formations whose first and last rows are at most `maxSpread` apart, and whose cats, taken from
 * left to right, have strayed at most `maxDrift` lanes in total. A lane is a pair of columns, and
 * each cat starts in one of its own.
 */
export function tightFormations(board: Board, maxSpread: number, maxDrift: number): FormationSet {
  const { catCount, laneCount, row } = board;
  const shapes = tightShapes(board, maxSpread, maxDrift);
  const shapeIndex = new Map(shapes.map((shape, index) => [shape, index]));
  return {
    count: board.rows * shapes.length,
    complete: false,
    indexOf(cats) {
      const rear = row[cats[0]];
      if (row[cats[catCount - 1]] - rear > maxSpread) return -1;
      let shape = 0;
      for (let cat = 0; cat < catCount; cat++) shape |= 1 << ((cats[cat] >> 1) - rear * laneCount);
      const index = shapeIndex.get(shape);
      return index === undefined ? -1 : rear * shapes.length + index;
    },
    read(index, cats) {
      const rear = Math.floor(index / shapes.length);
      let shape = shapes[index % shapes.length];
      for (let cat = 0; cat < catCount; cat++, shape &= shape - 1) {
        const bit = 31 - Math.clz32(shape & -shape);
        cats[cat] = darkSquare(board, rear + Math.floor(bit / laneCount), bit % laneCount);
      }
      return cats[catCount - 1] < row.length;
    },
  };
}
