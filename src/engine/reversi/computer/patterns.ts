import { DEFAULT_SIZE, parseSquare } from '../../notation';
import type { Square } from '../../types';

/** Each shape is read in all four quarter turns, and mirrored too if it has no symmetry itself. */
const SHAPE_SQUARES = [
  'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
  'a1 b1 c1 d1 e1 f1 g1 h1 b2 g2',
  'a1 b1 c1 d1 a2 b2 c2 a3 b3 a4',
  'a1 b1 c1 a2 b2 c2 a3 b3 c3',
  'a2 b2 c2 d2 e2 f2 g2 h2',
  'a3 b3 c3 d3 e3 f3 g3 h3',
  'a4 b4 c4 d4 e4 f4 g4 h4',
  'a1 b2 c3 d4 e5 f6 g7 h8 b1 a2',
  'b1 c2 d3 e4 f5 g6 h7',
  'c1 d2 e3 f4 g5 h6',
  'd1 e2 f3 g4 h5',
];

/** Squares, least significant digit first. A digit is 0 empty, 1 the mover's, 2 the other's. */
export type Pattern = readonly Square[];

export interface Shape {
  /** Groups of four patterns. They all share the shape's weights. */
  readonly groups: readonly (readonly Pattern[])[];
  /** Where the shape's indices start among those of all shapes. */
  readonly offset: number;
  /** For each digit, its place in the shape's own mirror image. */
  readonly mirroredPlaces: readonly number[];
}

const turn = (square: Square): Square => (square % 8) * 8 + 7 - (square >> 3);
const mirror = (square: Square): Square => square ^ 7;

function quarterTurns(pattern: Pattern): Pattern[] {
  const turns = [pattern];
  while (turns.length < 4) turns.push(turns[turns.length - 1].map(turn));
  return turns;
}

function makeShape(pattern: Pattern, offset: number): Shape {
  const mirrored = quarterTurns(pattern.map(mirror));
  const twin = mirrored.find((image) => image.every((square) => pattern.includes(square)));
  return {
    groups: twin ? [quarterTurns(pattern)] : [quarterTurns(pattern), mirrored],
    offset,
    mirroredPlaces: (twin ?? pattern).map((square) => pattern.indexOf(square)),
  };
}

const PATTERNS = SHAPE_SQUARES.map((names) =>
  names.split(' ').flatMap((name) => parseSquare(DEFAULT_SIZE, name) ?? []),
);
const countIndices = (patterns: readonly Pattern[]): number =>
  patterns.reduce((sum, pattern) => sum + 3 ** pattern.length, 0);

const INDEX_COUNT = countIndices(PATTERNS);
export const SHAPES: readonly Shape[] = PATTERNS.map((pattern, index) =>
  makeShape(pattern, countIndices(PATTERNS.slice(0, index))),
);

/** For each index, the index after its digits are moved to `places` and changed to `digits`. */
function mapIndices(places: readonly number[], digits: readonly number[]): Int32Array {
  const images = new Int32Array(3 ** places.length);
  let filled = 1;
  for (const place of places) {
    const [one, two] = [digits[1] * 3 ** place, digits[2] * 3 ** place];
    for (let index = 0; index < filled; index++) {
      images[filled + index] = images[index] + one;
      images[2 * filled + index] = images[index] + two;
    }
    filled *= 3;
  }
  return images;
}

/**
 * Indices that are mirror images, or the same with colours swapped, form one family.
 * `members[index]` is twice the family's number, plus one where the colours are swapped.
 */
export interface Families {
  readonly members: Int32Array;
  readonly count: number;
}

export function findFamilies(): Families {
  const members = new Int32Array(INDEX_COUNT).fill(-1);
  let count = 0;
  for (const { offset, mirroredPlaces } of SHAPES) {
    const mirrored = mapIndices(mirroredPlaces, [0, 1, 2]);
    const swapped = mapIndices([...mirroredPlaces.keys()], [0, 2, 1]);
    for (let index = 0; index < mirrored.length; index++) {
      if (members[offset + index] >= 0) continue;
      members[offset + swapped[index]] = members[offset + mirrored[swapped[index]]] = 2 * count + 1;
      members[offset + index] = members[offset + mirrored[index]] = 2 * count;
      count++;
    }
  }
  return { members, count };
}
