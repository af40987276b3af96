// The traditional names of openings. A name belongs to a position, however it is turned or reached.
import { positionsOf, usualSetup } from '../../core/rules';
import { DEFAULT_SIZE, parseMove } from '../../core/notation';
import type { Game, Move, Position } from '../../core/types';
import type { Continuation } from '../../definition';
import { reversi } from '../rules/rules';
import { canonicalKey } from '../rules/symmetry';

/** The names on which the lists of the programs Zebra and Egaroucid agree. */
const NAMES: Readonly<Record<string, string>> = {
  f5d6: 'Perpendicular Opening',
  f5d6c3d3c4: 'Tiger',
  f5d6c3d3c4b3: 'Aubrey',
  f5d6c3d3c4f4c5b3c2: 'Rose-Bill',
  f5d6c3d3c4f4c5b3c2e6: 'Tamenori',
  f5d6c3d3c4f4c5b4b5c6f3e6e3: 'Ishii',
  f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3: 'Mainline Tiger',
  f5d6c3d3c4f4e3: 'Brightwell',
  f5d6c3d3c4f4e6: "Leader's Tiger",
  f5d6c3d3c4f4f6: 'Stephenson',
  f5d6c3d3c4f4f6b4: 'Kung',
  f5d6c3d3c4f4f6f3: "Comp'Oth",
  f5d6c3d3c4f4f6g5: 'No-Kung',
  f5d6c3d3c4f4f6g5e3f3g4h3g3f2: 'No-Kung (Continuation)',
  f5d6c4d3c5: 'Cat',
  f5d6c4d3c5f4e3f3c2b4b3: 'Berner',
  f5d6c4d3c5f4e3f3c2c6: 'Sakaguchi',
  f5d6c4d3e6: 'Italian',
  f5d6c4g5c6: 'Swallow',
  f5d6c4g5c6c5d7d3b4c3e3f3: 'No-Cat (Continuation)',
  f5d6c5f4d3: 'Horse',
  f5d6c5f4e3c6d3f3: 'Ralle',
  f5d6c5f4e3c6d3f6e6d7: 'Rose',
  f5d6c5f4e3c6d3f6e6d7e7: 'Greenberg',
  f5d6c5f4e3c6d3f6e6d7g3c4: 'Rose-Birth',
  f5d6c5f4e3c6d3f6e6d7g3c4b4: 'Rose-birdie',
  f5d6c5f4e3c6d3f6e6d7g3c4b4c3: 'Rose-Tamenori-Kling',
  f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2: 'Brightstein',
  f5d6c5f4e3c6d3f6e6d7g4: 'Flat',
  f5d6c5f4e3c6d3f6e6d7g4c4: 'Rotating Flat',
  f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2: 'Rotating Flat (Kling Continuation)',
  f5d6c5f4e3c6d3f6e6d7g4c4g6: 'Murakami Variation',
  f5d6c5f4e3c6d7: 'Bhagat',
  f5d6c5f4e3c6e6: 'Inoue',
  f5d6c5f4e3c6e6f6: 'Iago',
  f5d6c5f4e3c6f3: 'Shaman',
  f5f4: 'Parallel Opening',
  f5f6: 'Diagonal Opening',
  f5f6c4f4: 'Semi-Wing Variation',
  f5f6d3f4: 'Wing Variation',
  f5f6e6f4c3: 'Buffalo',
  f5f6e6f4c3c4: 'Hokuriku Buffalo',
  f5f6e6f4c3d6f3c4c5b4: 'Tanida Buffalo',
  f5f6e6f4c3d7f3: 'Maruoka Buffalo',
  f5f6e6f4e3: 'Cow',
  f5f6e6f4e3c5c4: 'Rose-v-Toth',
  f5f6e6f4e3c5c4d3c3: 'Landau',
  f5f6e6f4e3c5c4d3f3e2: 'Maruoka',
  f5f6e6f4e3c5c4e7: 'Tanida',
  f5f6e6f4e3c5c4e7b5e2: 'Sailboat',
  f5f6e6f4e3c5c4e7g4: 'Aircraft',
  f5f6e6f4e3c5g5: 'Cow Bat',
  f5f6e6f4e3c5g5d6g6: 'Bat (Kling Alternative)',
  f5f6e6f4e3c5g5f3g4g6g3d6f7h5h4h3e7: 'Bat (Kling Continuation)',
  f5f6e6f4e3c5g5g3g4f3c4: 'Melnikov',
  f5f6e6f4e3c5g5g3g4f3g6: 'Bat (Piau Continuation 2)',
  f5f6e6f4e3d6: 'Chimney',
  f5f6e6f4g3d6: 'Lollipop',
  f5f6e6f4g3f3g4: 'Hamilton',
  f5f6e6f4g4: 'Raccoon Dog',
  f5f6e6f4g5: 'Heath',
  f5f6e6f4g5d6: 'Heath-Chimney',
  f5f6e6f4g5e7d7: 'Iwasaki variation',
  f5f6e6f4g5e7e3: 'Heath-Bat',
  f5f6e6f4g5e7f7c5e3f3c4d3c2: 'Mimura variation II',
  f5f6e6f4g6: 'Snake',
  f5f6e6f4g6c5g4g5f3e3c4: 'Pyramid',
  f5f6e6f4g7: 'X-square Opening',
};

interface Opening {
  readonly name: string;
  /** The moves from the usual start, beginning with f5. */
  readonly moves: readonly Move[];
}

/** The named openings. Each comes before those that continue it. */
export const OPENINGS: readonly Opening[] = Object.entries(NAMES).map(([text, name]) => ({
  name,
  moves: text.split(/(?=[a-h])/).flatMap((square) => parseMove(DEFAULT_SIZE, square) ?? []),
}));

const LONGEST = Math.max(...OPENINGS.map(({ moves }) => moves.length));

/** For each position on the way to a named opening, the nearest ones. */
const NEAREST = new Map<string, Omit<Continuation, 'move'>>();
for (const { name, moves } of OPENINGS.toSorted((a, b) => b.moves.length - a.moves.length)) {
  positionsOf(reversi, { setup: usualSetup(reversi), moves }).forEach((position, played) => {
    const [key, movesLeft] = [canonicalKey(position), moves.length - played];
    const known = NEAREST.get(key);
    const asNear = known?.movesLeft === movesLeft ? known.names : [];
    NEAREST.set(key, { names: [...asNear, name], movesLeft });
  });
}

/** The name of exactly this position. */
export function nameOfPosition(position: Position): string | null {
  const nearest = NEAREST.get(canonicalKey(position));
  return nearest?.movesLeft === 0 ? nearest.names[0] : null;
}

/** The name of the latest named position that the game has reached. */
export function nameOfOpening(game: Game): string | null {
  return positionsOf(reversi, { ...game, moves: game.moves.slice(0, LONGEST) }).reduceRight<
    string | null
  >((name, position) => name ?? nameOfPosition(position), null);
}

/** The moves that reach a named opening or lead toward one, the nearest first. */
export function namedContinuations(position: Position): Continuation[] {
  return reversi
    .legalMoves(position)
    .flatMap((move) => {
      const nearest = NEAREST.get(canonicalKey(reversi.play(position, move)));
      return nearest ? { move, ...nearest } : [];
    })
    .sort((a, b) => a.movesLeft - b.movesLeft);
}
