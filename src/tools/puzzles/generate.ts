import { createHash } from 'node:crypto';
import type { Engine } from '../../engine/core/engine';
import { positionsOf, GAMES, usualSetup } from '../../engine/games';
import { DIFFICULTIES, gameFromStart, type Puzzle } from '../../engine/learn/puzzles';
import { pick, seededRandom, type Random } from '../../engine/core/random';
import { makeMoves } from '../../engine/game-records';
import { isProvenWin } from '../../engine/core/engine';
import type { Game, GameId, Move, Position } from '../../engine/core/types';
import { stoppedClock } from '../tune/players';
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

interface Find {
  readonly puzzle: Puzzle;
  readonly essence: string;
  readonly length: number;
}

export function puzzleId({ cells, turn }: Position): string {
  return createHash('sha256')
    .update([turn, ...cells].join())
    .digest('hex')
    .slice(0, ID_LENGTH);
}

function playOut(id: GameId, engine: Engine, random: Random): Game {
  const [rules, setup] = [GAMES[id], usualSetup(id)];
  const nextMove = RECIPES[id].createPlayers(engine, random);
  const moves: Move[] = [];
  for (let position = rules.start(setup); !rules.outcome(position);) {
    const move = nextMove(position);
    moves.push(move);
    position = rules.play(position, move);
  }
  return { setup, moves };
}

function findIn({ setup, moves }: Game, engine: Engine, random: Random): Find[] {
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
    return [{ puzzle, essence: recipe.essence(position), length: recipe.length(candidate) }];
  });
}

/** Grades an earlier puzzle again, since that can depend on how the computer plays. */
function findOf(id: GameId, puzzle: Puzzle, engine: Engine, random: Random): Find {
  const [previous, position] = positionsOf(gameFromStart(GAMES[id], puzzle.moves)).slice(-2);
  const [solution] = engine.analyse(position, { random, now: stoppedClock });
  const { classify, essence, length } = RECIPES[id];
  const candidate = { position, previous, solution };
  return {
    puzzle: { ...puzzle, ...classify(candidate, engine) },
    essence: essence(position),
    length: length(candidate),
  };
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
  const kept = earlier.map((puzzle) => findOf(id, puzzle, engine, random));
  const isWanted = ({ puzzle, essence }: Find): boolean =>
    kept.every((other) => other.essence !== essence && other.puzzle.id !== puzzle.id) &&
    kept.filter(
      (other) =>
        other.puzzle.theme === puzzle.theme && other.puzzle.difficulty === puzzle.difficulty,
    ).length < quota;

  for (let games = 0; kept.length < count; games++) {
    if (games === MAX_GAMES) throw new Error(`Found only ${kept.length} puzzles for ${id}.`);
    const finds = findIn(playOut(id, engine, random), engine, random).filter(isWanted);
    if (finds.length > 0) kept.push(pick(finds, random));
  }
  const rank = ({ puzzle: { theme, difficulty } }: Find): number =>
    theme === 'escape' && difficulty === 'easy' ? -1 : DIFFICULTIES.indexOf(difficulty);
  return kept.sort((a, b) => rank(a) - rank(b) || a.length - b.length).map(({ puzzle }) => puzzle);
}
