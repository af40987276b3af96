import { createHash } from 'node:crypto';
import { recipe as catAndMouseRecipe } from '../../engine/cat-and-mouse/learn/recipe';
import type { Engine } from '../../engine/core/engine';
import { stoppedClock } from '../../engine/core/movers';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import type { GameId, Position } from '../../engine/core/types';
import { lastPosition, GAMES } from '../../engine/games';
import { findPuzzles } from '../../engine/learn/generator';
import { DIFFICULTIES, gameFromStart, type Puzzle } from '../../engine/learn/puzzles';
import type { Recipe } from '../../engine/learn/recipe';
import { recipe as reversiRecipe } from '../../engine/reversi/learn/recipe';

export const RECIPES: Readonly<Record<GameId, Recipe>> = {
  'cat-and-mouse': catAndMouseRecipe,
  reversi: reversiRecipe,
};

const ID_LENGTH = 6;
const MAX_BATCHES = 20_000;

interface Found {
  readonly puzzle: Puzzle;
  readonly shapeKey: string;
  readonly length: number;
}

export function puzzleId({ cells, turn }: Position): string {
  return createHash('sha256')
    .update([turn, ...cells].join())
    .digest('hex')
    .slice(0, ID_LENGTH);
}

function puzzlesInBatch(id: GameId, engine: Engine, random: Random): Found[] {
  const recipe = RECIPES[id];
  return findPuzzles({ rules: GAMES[id], recipe, engine }, random).map(({ candidate, puzzle }) => ({
    puzzle: { id: puzzleId(candidate.position), ...puzzle },
    shapeKey: recipe.shapeKey(candidate.position),
    length: recipe.length(candidate),
  }));
}

/** Grades an earlier puzzle again, since that can depend on how the computer plays. */
function regrade(id: GameId, puzzle: Puzzle, engine: Engine, random: Random): Found {
  const position = lastPosition(gameFromStart(GAMES[id], puzzle.moves));
  const [solution] = engine.analyse(position, { random, now: stoppedClock });
  const { classify, shapeKey, length } = RECIPES[id];
  const candidate = { position, solution };
  const graded = { ...puzzle, ...classify(candidate, engine) };
  return { puzzle: graded, shapeKey: shapeKey(position), length: length(candidate) };
}

/**
 * Adds to the `earlier` puzzles, up to `count`: equally many of each theme and difficulty, and at most
 * one from a batch. They come ordered from easy to hard, with the easy escapes first.
 */
export function generatePuzzles(
  id: GameId,
  engine: Engine,
  seed: number,
  count: number,
  earlier: readonly Puzzle[] = [],
): Puzzle[] {
  const random = seededRandom(seed);
  const quota = Math.ceil(count / (RECIPES[id].themes.length * DIFFICULTIES.length));
  const kept = earlier.map((puzzle) => regrade(id, puzzle, engine, random));
  const kindOf = ({ puzzle }: Found): string => `${puzzle.theme} ${puzzle.difficulty}`;
  const isWanted = (one: Found): boolean =>
    kept.every(
      ({ shapeKey, puzzle }) => shapeKey !== one.shapeKey && puzzle.id !== one.puzzle.id,
    ) && kept.filter((other) => kindOf(other) === kindOf(one)).length < quota;

  for (let batches = 0; kept.length < count; batches++) {
    if (batches === MAX_BATCHES) throw new Error(`Found only ${kept.length} puzzles for ${id}.`);
    const finds = puzzlesInBatch(id, engine, random).filter(isWanted);
    if (finds.length > 0) kept.push(pick(finds, random));
  }
  const rank = ({ puzzle: { theme, difficulty } }: Found): number =>
    theme === 'escape' && difficulty === 'easy' ? -1 : DIFFICULTIES.indexOf(difficulty);
  return kept.sort((a, b) => rank(a) - rank(b) || a.length - b.length).map(({ puzzle }) => puzzle);
}
