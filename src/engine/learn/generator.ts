// Finds proven puzzles in games that the computer plays against itself. `npm run puzzles` stores
// them, and the app makes further ones on the device.
import { isProvenWin, type Engine, type MoveValue } from '../core/engine';
import { playOut } from '../core/movers';
import { pick, seededRandom, type Random } from '../core/random';
import { lastPosition, positionsOf, usualSetup, type Rules } from '../core/rules';
import { makeMoves } from '../records/moves';
import { gameFromStart, type Order, type Puzzle } from './puzzles';
import type { Candidate, Kind, Recipe } from './recipe';

const MIN_CHOICES = 3;

interface Generator {
  readonly rules: Rules;
  readonly recipe: Recipe;
  readonly engine: Engine;
  /** Called often, so that a worker can show that it has not hung. */
  readonly onWork?: () => unknown;
}

export interface MadePuzzle {
  readonly puzzle: Puzzle;
  /** The proof: the value of every first move, best first. */
  readonly values: readonly MoveValue[];
}

interface Find {
  readonly puzzle: Omit<Puzzle, 'id'>;
  readonly candidate: Candidate;
  readonly values: readonly MoveValue[];
}

/** Plays one game, and returns its positions in which exactly one of several moves wins. */
export function findInNewGame(
  { rules, recipe, engine, onWork }: Generator,
  random: Random,
  order?: Order & Kind,
): Find[] {
  // The clock stands still, so that every proof runs to its end, however slow the device.
  function now(): number {
    onWork?.();
    return 0;
  }
  onWork?.();
  const setup = usualSetup(rules);
  const players = recipe.createPlayers(engine, random);
  const { moves } = playOut(rules, { setup, moves: [] }, players, random);
  return positionsOf(rules, { setup, moves }).flatMap((position, ply, positions) => {
    if (ply === 0 || rules.legalMoves(position).length < MIN_CHOICES) return [];
    if (!recipe.isWorthSolving(position, engine, order)) return [];
    const values = engine.analyse(position, { random, now });
    if (!values.every(({ proven }) => proven) || values.filter(isProvenWin).length !== 1) return [];
    const candidate = { position, previous: positions[ply - 1], solution: values[0] };
    const kind = recipe.classify(candidate, engine);
    if (!kind) return [];
    const puzzle = { moves: makeMoves(rules, { setup, moves: moves.slice(0, ply) }), ...kind };
    return [{ puzzle, candidate, values }];
  });
}

/** Makes the puzzle that an order asks for. It is none of the `stored` ones, nor a mirror image. */
export function makePuzzle(
  generator: Generator,
  order: Order,
  stored: readonly Puzzle[],
): MadePuzzle {
  const { rules, recipe } = generator;
  const random = seededRandom(order.seed);
  const theme = recipe.themes[Math.max(0, order.number - 1) % recipe.themes.length];
  const known = new Set(
    stored
      .filter(({ difficulty }) => difficulty === order.difficulty)
      .map(({ moves }) => recipe.shapeKey(lastPosition(rules, gameFromStart(rules, moves)))),
  );
  for (;;) {
    const finds = findInNewGame(generator, random, { ...order, theme }).filter(
      ({ puzzle, candidate }) =>
        puzzle.difficulty === order.difficulty && !known.has(recipe.shapeKey(candidate.position)),
    );
    if (finds.length === 0) continue;
    const { puzzle, values } = pick(finds, random);
    return { puzzle: { id: order.id, ...puzzle }, values };
  }
}
