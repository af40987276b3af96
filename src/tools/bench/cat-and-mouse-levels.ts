// How often the mouse wins, for the cats' ladder and for the mouse's.
import { parseArgs } from 'node:util';
import { createEngine } from '../../engine/cat-and-mouse/computer/engine';
import { definition as catAndMouse } from '../../engine/cat-and-mouse/definition';
import { hasSize } from '../../engine/core/rules';
import { parseSize } from '../../engine/core/notation';
import {
  casualCats,
  levelPlayer,
  mouseWinRate,
  perfectPlayer,
  simpleMouse,
  TIE_BREAKS,
  type Mover,
  type TieBreak,
} from '../tune/players';

export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      size: { type: 'string', default: '8x8' },
      games: { type: 'string', default: '500' },
    },
  });
  const [size, games] = [parseSize(String(values.size)), Number(values.games)];
  if (!size || !hasSize(catAndMouse, size) || !Number.isInteger(games) || games < 1) {
    console.error('Options: [--size ROWSxCOLUMNS] [--games N]');
    process.exit(2);
  }
  const engine = createEngine(size);
  const printRow = (name: string, match: (computer: Mover) => [Mover, Mover]): void => {
    const rates = catAndMouse.levels.map((level) =>
      mouseWinRate(size, ...match(levelPlayer(engine, level)), games),
    );
    console.log(`| ${name} | ${rates.map((rate) => `${(100 * rate).toFixed(1)}%`).join(' | ')} |`);
  };

  console.log(`| Mouse wins of ${games} games | ${catAndMouse.levels.join(' | ')} |`);
  console.log('|---'.repeat(catAndMouse.levels.length + 1) + '|');
  for (const ties of Object.keys(TIE_BREAKS) as TieBreak[]) {
    printRow(`Simple mouse, ${ties} of equal moves`, (cats) => [simpleMouse(ties), cats]);
    printRow(`Perfect mouse, ${ties} of equal moves`, (cats) => [
      perfectPlayer(engine, ties),
      cats,
    ]);
  }
  printRow('The level as mouse, against casual cats', (mouse) => [mouse, casualCats(engine)]);
  printRow('The level as mouse, against Hard cats', (mouse) => [
    mouse,
    levelPlayer(engine, 'hard'),
  ]);
}
