import type { SearchOptions } from '../../core/engine';
import { positionsOf, usualSetup } from '../../games';
import { parseSize, parseSquare } from '../../core/notation';
import { pick, seededRandom } from '../../core/random';
import type { Cell, Position, Side, Size } from '../../core/types';
import { playGame, randomPlayer, stoppedClock } from '../../../tools/opponents';
import { createBoard } from '../rules/board';
import { catAndMouse } from '../rules/rules';

export const sizeOf = (text: string): Size => parseSize(text)!;

export const startOf = (size: Size): Position =>
  catAndMouse.start(usualSetup('cat-and-mouse', size));

export const options = (seed = 1): SearchOptions => ({
  random: seededRandom(seed),
  now: stoppedClock,
});

export function positionWith(size: Size, cats: string, mouse: string, turn: Side): Position {
  const cells = new Array<Cell>(size.rows * size.columns).fill(null);
  for (const cat of cats.split(' ')) cells[parseSquare(size, cat)!] = 'cats';
  cells[parseSquare(size, mouse)!] = 'mouse';
  return { size, cells, turn };
}

/** The unfinished positions of random games, in which the cats' line is soon spoiled. */
export function randomPositions(size: Size, games: number): Position[] {
  return Array.from({ length: games }, (_, seed) =>
    positionsOf(playGame(size, randomPlayer, randomPlayer, seed)).slice(0, -1),
  ).flat();
}

/** Unfinished positions with any number of cats on any dark squares, and either side to move. */
export function scatteredPositions(size: Size, attempts: number): Position[] {
  const random = seededRandom(1);
  const { row, column, laneCount } = createBoard(size);
  const dark = [...row.keys()].filter((square) => (row[square] + column[square]) % 2 === 0);
  return Array.from({ length: attempts }, (_, index): Position => {
    const cells = new Array<Cell>(row.length).fill(null);
    const free = () => dark.filter((square) => cells[square] === null);
    cells[pick(free(), random)] = 'mouse';
    for (let cat = 0; cat <= index % laneCount; cat++) cells[pick(free(), random)] = 'cats';
    return { size, cells, turn: pick(catAndMouse.sides, random) };
  }).filter((position) => !catAndMouse.outcome(position));
}
