// Where the cats' rules of thumb are unbeatable, and how they fare elsewhere.
import { createBrain } from '../../engine/cat-and-mouse/brain';
import { catAndMouse } from '../../engine/cat-and-mouse/rules';
import { makeSize } from '../../engine/notation';
import { seededRandom } from '../../engine/random';
import { walkEveryLine } from '../tune/every-line';
import { levelPlayer, mouseWinRate, randomPlayer } from '../tune/players';

const GAMES = 2000;

export function run(): void {
  for (const size of catAndMouse.sizes) {
    const cats = levelPlayer(createBrain(size), 'rules-of-thumb');
    const random = seededRandom(1);
    const { unbeatable, positions } = walkEveryLine(size, (position) => cats(position, random));
    if (unbeatable) {
      console.log(`${makeSize(size)}: unbeatable, in ${positions} positions`);
    } else {
      const percent = 100 * (1 - mouseWinRate(size, randomPlayer, cats, GAMES));
      console.log(
        `${makeSize(size)}: beatable; wins ${percent.toFixed(1)}% of ${GAMES} games against a random mouse`,
      );
    }
  }
}
