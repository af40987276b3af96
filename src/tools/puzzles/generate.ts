import { createHash } from 'node:crypto';
import type { Engine } from '../../engine/core/engine';
import { positionsOf, GAMES, usualSetup } from '../../engine/games';
import { DIFFICULTIES, gameFromStart, type Puzzle } from '../../engine/learn/puzzles';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import { makeMoves } from '../../engine/game-records';
import { isProvenWin } from '../../engine/core/engine';
import type { Game, GameId, Position } from '../../engine/core/types';
import { playOut, stoppedClock } from '../opponents';
import { catAndMouseRecipe } from './cat-and-mouse';
import type { Recipe } from './recipe';
import { reversiRecipe } from './reversi';

export const RECIPES: Readonly<Record<GameId, Recipe>> = {
  'cat-and-mouse': catAndMouseRecipe,
  reversi: reversiRecipe,
};

const MIN_CHOICES = 3;
const ID_LENGTH = 6;
const MAX_GAMES = 20_000;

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

function puzzlesIn({ setup, moves }: Game, engine: Engine, random: Random): Found[] {
  const recipe = RECIPES[setup.game];
  return positionsOf({ setup, moves }).flatMap((position, ply, positions) => {
    const choices = GAMES[setup.game].legalMoves(position).length;
    if (ply === 0 || choices < MIN_CHOICES || !recipe.isWorthSolving(position)) return [];
    const values = engine.analyse(position, { random, now: stoppedClock });
    if (!values.every(({ proven }) => proven) || values.filter(isProvenWin).length !== 1) return [];
    const candidate = { position, previous: positions[ply - 1], solution: values[0] };
    const kind = recipe.classify(candidate, engine);
    if (!kind) return [];
    const puzzle = {
      id: puzzleId(position),
      moves: makeMoves({ setup, moves: moves.slice(0, ply) }),
      ...kind,
    };
    return [{ puzzle, shapeKey: recipe.shapeKey(position), length: recipe.length(candidate) }];
  });
}

/** Grades an earlier puzzle again, since that can depend on how the computer plays. */
function regrade(id: GameId, puzzle: Puzzle, engine: Engine, random: Random): Found {
  const [previous, position] = positionsOf(gameFromStart(GAMES[id], puzzle.moves)).slice(-2);
  const [solution] = engine.analyse(position, { random, now: stoppedClock });
  const { classify, shapeKey, length } = RECIPES[id];
  const candidate = { position, previous, solution };
  const graded = { ...puzzle, ...classify(candidate, engine) };
  return { puzzle: graded, shapeKey: shapeKey(position), length: length(candidate) };
}

/**
 * Adds to the `earlier` puzzles, up to `count`: equally many of each theme and difficulty, and at most
 * one from a game. They come ordered from easy to hard, with the easy escapes first.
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

  for (let games = 0; kept.length < count; games++) {
    if (games === MAX_GAMES) throw new Error(`Found only ${kept.length} puzzles for ${id}.`);
    const players = RECIPES[id].createPlayers(engine, random);
    const game = playOut({ setup: usualSetup(id), moves: [] }, players, random);
    const finds = puzzlesIn(game, engine, random).filter(isWanted);
    if (finds.length > 0) kept.push(pick(finds, random));
  }
  const rank = ({ puzzle: { theme, difficulty } }: Found): number =>
    theme === 'escape' && difficulty === 'easy' ? -1 : DIFFICULTIES.indexOf(difficulty);
  return kept.sort((a, b) => rank(a) - rank(b) || a.length - b.length).map(({ puzzle }) => puzzle);
}
