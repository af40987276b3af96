// Measures how often the mouse wins, with each level playing the cats and then the mouse.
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
} from '../opponents';
import { readOptions, refuse } from '../options';

export function run(args: string[]): void {
  const defaults = { size: '8x8', games: 500, level: '', side: '' };
  const { games, side, ...options } = readOptions(args, defaults, { strict: false });
  const size = parseSize(options.size);
  const levels = catAndMouse.levels.filter((level) => [level, ''].includes(options.level));
  if (!size || !hasSize(catAndMouse, size) || !levels[0] || !['', 'mouse', 'cats'].includes(side))
    refuse('Options: [--size ROWSxCOLUMNS] [--games N] [--level LEVEL] [--side mouse|cats]');
  const engine = createEngine(size);
  const printRow = (name: string, match: (computer: Mover) => [Mover, Mover]): void => {
    const rates = levels.map((level) =>
      mouseWinRate(size, ...match(levelPlayer(engine, level)), games),
    );
    console.log(`| ${name} | ${rates.map((rate) => `${(100 * rate).toFixed(1)}%`).join(' | ')} |`);
  };

  console.log(`| Mouse wins of ${games} games | ${levels.join(' | ')} |`);
  console.log('|---'.repeat(levels.length + 1) + '|');
  for (const ties of side === 'mouse' ? [] : (Object.keys(TIE_BREAKS) as TieBreak[])) {
    const [simple, perfect] = [simpleMouse(ties), perfectPlayer(engine, ties)];
    printRow(`Simple mouse, ${ties} of equal moves`, (cats) => [simple, cats]);
    printRow(`Perfect mouse, ${ties} of equal moves`, (cats) => [perfect, cats]);
  }
  if (side === 'cats') return;
  const hardCats = levelPlayer(engine, 'hard');
  printRow('The level as mouse, against casual cats', (mouse) => [mouse, casualCats(engine)]);
  printRow('The level as mouse, against Hard cats', (mouse) => [mouse, hardCats]);
}
