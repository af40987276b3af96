// Tournament players like to start from a random opening that favours neither side.
import { DEFAULT_SIZE, parseSquare } from '../../core/notation';
import { pick, type Random } from '../../core/random';
import type { Move } from '../../core/types';
import BALANCED_OPENINGS from './balanced-openings.json';

/** Eight moves from the usual 8×8 start, with Black first. `npm run train -- openings` finds them. */
export function randomOpening(random: Random): Move[] {
  return pick(BALANCED_OPENINGS, random)
    .split(/(?=[a-h])/)
    .flatMap((name) => parseSquare(DEFAULT_SIZE, name) ?? [])
    .map((to) => ({ from: null, to }));
}
