import { writeFile } from 'node:fs/promises';
import { loadAsset } from '../../cli/assets';
import { GAMES } from '../../engine/games';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { GAME_IDS, isGameId } from '../../engine/core/types';
import { readOptions, refuse } from '../options';
import { generatePuzzles } from './generate';

const config = { least: -Infinity, allowPositionals: true };
const { seed, count, operands } = readOptions(
  process.argv.slice(2),
  { seed: 1, count: 120 },
  config,
);
if (!operands.every(isGameId)) refuse('Usage: npm run puzzles -- [GAME...] [--count N] [--seed N]');

for (const game of operands.length > 0 ? operands : GAME_IDS) {
  const engine = await GAMES[game].loadEngine(DEFAULT_SIZE, loadAsset);
  const puzzles = generatePuzzles(game, engine, seed, count, await GAMES[game].loadPuzzles());
  const file = new URL(`../../engine/${game}/learn/puzzles.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(puzzles, null, 2)}\n`);
  console.log(`${game}: ${puzzles.length} puzzles`);
}
