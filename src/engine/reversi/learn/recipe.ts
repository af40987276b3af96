import type { Engine } from '../../core/engine';
import { levelPlayer, playOut, stoppedClock } from '../../core/movers';
import { pick } from '../../core/random';
import { positionsOf, usualSetup } from '../../core/rules';
import { SYMMETRIES, turnPosition } from '../../core/symmetry';
import { countPieces, type Move, type Position } from '../../core/types';
import type { Order } from '../../learn/puzzles';
import { MIN_CHOICES, type Candidate, type Recipe } from '../../learn/recipe';
import { countEmpties } from '../computer/search';
import { reversi } from '../rules/rules';

type Range = readonly [fewest: number, most: number];

/** The empty squares of the stored puzzles, and of the puzzles of the day. */
const EMPTIES = { easy: [4, 6], medium: [7, 9], hard: [10, 12] } as const;
/** The endless hard puzzles go on from there: one more empty square every third puzzle, up to 20. */
const ENDLESS = { puzzlesPerSquare: 3, mostEmpties: 20 };
/** The search times, counted in nodes, of the ever closer looks that come before a long proof. */
const ESTIMATES_MS = [5, 100];

function emptiesOf(order?: Order): Range {
  if (!order) return [EMPTIES.easy[0], EMPTIES.hard[1]];
  if (order.difficulty !== 'hard' || order.number === 0) return EMPTIES[order.difficulty];
  const more = Math.ceil(order.number / ENDLESS.puzzlesPerSquare);
  const empties = Math.min(EMPTIES.hard[1] + more, ENDLESS.mostEmpties);
  return [empties, empties];
}

/** Whether a beginner would play the solution anyway: a corner, or the most flips. */
function isTempting({ position, solution }: Candidate): boolean {
  const discsAfter = (move: Move): number =>
    countPieces(reversi.play(position, move), position.turn);
  const most = Math.max(...reversi.legalMoves(position).map(discsAfter));
  return [0, 7, 56, 63].includes(solution.move.to) || discsAfter(solution.move) === most;
}

/** Whether short searches suggest that only one move wins, and not a tempting one. */
function looksLikePuzzle(position: Position, engine: Engine): boolean {
  return ESTIMATES_MS.every((timeMs) => {
    const options = { random: () => 0, now: stoppedClock, repeatable: true, timeMs };
    const [solution, second] = engine.analyse(position, options);
    return solution.score > 0 && second.score <= 0 && !isTempting({ position, solution });
  });
}

function isWorthSolving(position: Position, engine: Engine, order?: Order): boolean {
  const [empties, [fewest, most]] = [countEmpties(position), emptiesOf(order)];
  if (empties < fewest || empties > most) return false;
  if (empties <= EMPTIES.hard[1]) return true;
  return reversi.legalMoves(position).length >= MIN_CHOICES && looksLikePuzzle(position, engine);
}

export const recipe: Recipe = {
  themes: ['onlyWin'],

  // A batch is the ending of one game that the computer plays against itself.
  propose(engine, random, order) {
    const player = levelPlayer(engine, pick(['3', '4'], random));
    const game = playOut(reversi, { setup: usualSetup(reversi), moves: [] }, player, random);
    return positionsOf(reversi, game).flatMap((position, ply) =>
      isWorthSolving(position, engine, order)
        ? [{ position, moves: game.moves.slice(0, ply) }]
        : [],
    );
  },

  classify(candidate) {
    const empties = countEmpties(candidate.position);
    if (empties <= EMPTIES.easy[1]) return { theme: 'onlyWin', difficulty: 'easy' };
    if (isTempting(candidate)) return null;
    return { theme: 'onlyWin', difficulty: empties <= EMPTIES.medium[1] ? 'medium' : 'hard' };
  },

  length: ({ position }) => countEmpties(position),

  // The first, in alphabetical order, of the board's eight turns and reflections, seen by the mover.
  shapeKey(position) {
    const images = SYMMETRIES.map((symmetry) =>
      turnPosition(position, symmetry)
        .cells.map((cell) => (cell === null ? '-' : cell === position.turn ? 'X' : 'O'))
        .join(''),
    );
    return images.sort()[0];
  },
};
