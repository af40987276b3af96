// Finds proven puzzles among the positions that a game's recipe proposes. `npm run puzzles` stores
// them, and the app makes further ones on the device.
import { isProvenWin, type Engine, type MoveValue } from '../core/engine';
import { pick, seededRandom, type Random } from '../core/random';
import { lastPosition, usualSetup, type Rules } from '../core/rules';
import { makeMoves } from '../records/moves';
import { gameFromStart, type Order, type Puzzle } from './puzzles';
import { MIN_CHOICES, type Candidate, type Kind, type Recipe } from './recipe';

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

/** Solves one batch, and returns its positions in which exactly one of several moves wins. */
export function findPuzzles(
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
  return recipe.propose(engine, random, order).flatMap(({ position, moves }) => {
    if (rules.legalMoves(position).length < MIN_CHOICES) return [];
    const values = engine.analyse(position, { random, now });
    if (!values.every(({ proven }) => proven) || values.filter(isProvenWin).length !== 1) return [];
    const candidate = { position, solution: values[0] };
    const kind = recipe.classify(candidate, engine);
    if (!kind) return [];
    return [{ puzzle: { moves: makeMoves(rules, { setup, moves }), ...kind }, candidate, values }];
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
    const finds: Find[] = [];
    for (const find of findPuzzles(generator, random, { ...order, theme })) {
      const shape = recipe.shapeKey(find.candidate.position);
      if (find.puzzle.difficulty !== order.difficulty || known.has(shape)) continue;
      known.add(shape);
      finds.push(find);
    }
    if (finds.length === 0) continue;
    const turn = recipe.turnOf?.(order);
    const { puzzle, values } =
      turn === undefined ? pick(finds, random) : finds[turn % finds.length];
    return { puzzle: { id: order.id, ...puzzle }, values };
  }
}
