import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { loadAsset } from '../../cli/assets';
import { GAMES } from '../../engine/games';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { GAME_IDS, isGameId } from '../../engine/core/types';
import { generatePuzzles } from './generate';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '120' } },
});
const [seed, count] = [Number(values.seed), Number(values.count)];
if (!positionals.every(isGameId) || ![seed, count].every(Number.isInteger)) {
  console.error('Usage: npm run puzzles -- [GAME...] [--count N] [--seed N]');
  process.exit(2);
}

for (const game of positionals.length > 0 ? positionals : GAME_IDS) {
  const engine = await GAMES[game].loadEngine(DEFAULT_SIZE, loadAsset);
  const puzzles = generatePuzzles(game, engine, seed, count, await GAMES[game].loadPuzzles());
  const file = new URL(`../../engine/${game}/learn/puzzles.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(puzzles, null, 2)}\n`);
  console.log(`${game}: ${puzzles.length} puzzles`);
}
