// Tournament players like to start from a random opening that favours neither side.
import { pick, type Random } from '../../core/random';
import type { Move } from '../../core/types';
import { gameFromStart } from '../../learn/puzzles';
import { reversi } from '../rules/rules';
import BALANCED_OPENINGS from './balanced-openings.json';

/** Eight moves from the usual 8×8 start, with Black first. `npm run train -- openings` finds them. */
export function randomOpening(random: Random): Move[] {
  return [...gameFromStart(reversi, pick(BALANCED_OPENINGS, random)).moves];
}
