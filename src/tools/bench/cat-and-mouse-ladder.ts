// Measures the ladder of opponents: how often a beginner's mouse beats each, and what par is.
import { createEngine } from '../../engine/cat-and-mouse/computer/engine';
import { playsByRules } from '../../engine/cat-and-mouse/computer/rules-of-thumb';
import { definition as catAndMouse } from '../../engine/cat-and-mouse/definition';
import { DEFAULT_SIZE } from '../../engine/core/notation';
import { levelPlayer, mouseWinRate, randomPlayer, simpleMouse } from '../opponents';
import { readOptions } from '../options';
import { parAgainstCats, parAgainstMouse } from '../par';

export async function run(args: string[]): Promise<void> {
  const { games } = readOptions(args, { games: 500 }, { strict: false });
  const engine = createEngine(DEFAULT_SIZE);
  console.log(
    `| Cats | Simple mouse wins of ${games} games | Fall in points | Par |\n|---|---|---|---|`,
  );
  let before = 100;
  for (const level of ['random', ...catAndMouse.ladder('cats')] as const) {
    const cats = level === 'random' ? randomPlayer : levelPlayer(engine, level);
    const wins = 100 * mouseWinRate(DEFAULT_SIZE, simpleMouse('random'), cats, games);
    const par = playsByRules(level) ? await parAgainstCats(level) : null;
    console.log(
      `| ${level} | ${wins.toFixed(1)}% | ${(before - wins).toFixed(1)} | ${par ?? ''} |`,
    );
    before = wins;
  }
  console.log(`\nPar for the cats against the rules-of-thumb mouse: ${parAgainstMouse()}`);
}
