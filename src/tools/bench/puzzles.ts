// Measures how long the app takes to make an endless puzzle, and how many differ, mirror images apart.
import { loadAsset } from '../../cli/assets';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { GAMES, lastPosition } from '../../engine/games';
import { makePuzzle } from '../../engine/learn/generator';
import { endlessOrder } from '../../engine/learn/orders';
import { gameFromStart } from '../../engine/learn/puzzles';
import { cpuSeconds, median } from './measure';

/** The game, the difficulty, and the first and last number. */
const RUNS = [
  ['cat-and-mouse', 'easy', 1, 200],
  ['cat-and-mouse', 'medium', 1, 200],
  ['cat-and-mouse', 'hard', 1, 200],
  ['reversi', 'easy', 1, 20],
  ['reversi', 'medium', 1, 20],
  ['reversi', 'hard', 22, 32],
] as const;

export async function run(): Promise<void> {
  console.log('| Puzzles | Median CPU seconds | Slowest | Different positions |');
  console.log('|---|---|---|---|');
  for (const [game, difficulty, first, last] of RUNS) {
    const rules = GAMES[game];
    const engine = await rules.loadEngine(DEFAULT_SIZE, loadAsset);
    const [recipe, stored] = [await rules.loadRecipe(), await rules.loadPuzzles()];
    const [times, positions] = [[] as number[], new Set<string>()];
    for (let number = first; number <= last; number++) {
      const before = cpuSeconds();
      const order = endlessOrder(difficulty, number);
      const { puzzle } = makePuzzle({ rules, recipe, engine }, order, stored);
      times.push(cpuSeconds() - before);
      positions.add(recipe.shapeKey(lastPosition(gameFromStart(rules, puzzle.moves))));
    }
    const cells = [
      `${game}, ${difficulty} ${first}–${last}`,
      median(times).toFixed(2),
      Math.max(...times).toFixed(2),
      `${positions.size} of ${times.length}`,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
