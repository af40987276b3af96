// Chooses among the rated moves for the levels Easy, Medium, Hard and Perfect.
import { pick, type Random } from '../../core/random';
import { isWin, type RatedMove, type SearchContext } from './analysis';
import { applyMove, catMovesMade, type Pieces, type PieceMove } from '../rules/board';
import type { CatAndMouseLevel } from '../../core/engine';
import { maxCatMoves } from './blunders';
import { freePathLength } from '../rules/paths';
import type { RulesLevel } from './rules-of-thumb';
import { chanceOfSlip } from './traps';

/** The mistakes of a level below Perfect. Its cats also plan one blunder: see blunders.ts. */
interface LevelSettings {
  /** Cats: how many of their `maxCatMoves` moves, on average, ignore a gap in the line. */
  readonly carelessCatMoves: number;
  /** Cats: such a careless move only allows an escape of at least this many plies. */
  readonly overlookedPlies: number;
  /** Mouse: the chance of playing a random legal move. */
  readonly mouseSlipChance: number;
  /** Mouse: how many cat moves it looks ahead to set traps in a lost position. */
  readonly trapDepth: number;
}

type SolvingLevel = Exclude<CatAndMouseLevel, RulesLevel>;

const LEVEL_SETTINGS: Readonly<Record<SolvingLevel, LevelSettings | undefined>> = {
  easy: { carelessCatMoves: 2, overlookedPlies: 0, mouseSlipChance: 0.35, trapDepth: 1 },
  medium: { carelessCatMoves: 0.75, overlookedPlies: 8, mouseSlipChance: 0.12, trapDepth: 2 },
  hard: { carelessCatMoves: 0, overlookedPlies: 0, mouseSlipChance: 0.03, trapDepth: 3 },
  perfect: undefined,
};
const PERFECT_TRAP_DEPTH = 3;
/** For variety, the Perfect mouse also sets traps whose chance is this close to the highest. */
const TRAP_TOLERANCE = 0.95;
/** It does so after this many cat moves. Any earlier, it wins fewer games against Hard cats. */
const VARIES_AFTER = 8;
/** On wide boards the cats have too many replies to look further ahead in good time. */
const WIDE_BOARD_TRAP_DEPTH = 2;

/** No level makes a mistake when the game ends within this many plies. */
const OBVIOUS_PLIES = 3;
/** For variety, cats also play moves whose chance of a blunder is this close to the highest. */
const PROSPECT_TOLERANCE = 0.99;
const MAX_SLIP_CHANCE = 0.5;
/** With no blunder planner, cats play their least harmful bad move about this often per game. */
const SMALL_SLIPS = 0.7;

type RatedMoves = readonly RatedMove[];

/** The moves that measure at least `share` times the best. A share below 1 needs measures ≥ 0. */
function bestBy(moves: RatedMoves, measure: (option: RatedMove) => number, share = 1): RatedMoves {
  const measures = moves.map(measure);
  const threshold = Math.max(...measures) * share;
  return moves.filter((_, index) => measures[index] >= threshold);
}

function pliesOf({ value }: RatedMove): number {
  return value.plies ?? Infinity;
}

function catCandidates(
  context: SearchContext,
  rated: RatedMoves,
  settings: LevelSettings | undefined,
  random: Random,
): RatedMoves {
  const { board, planner, pieces } = context;
  const best = bestBy(rated, ({ merit }) => merit);
  if (!settings || pliesOf(best[0]) <= OBVIOUS_PLIES) return best;

  const after = ({ move }: RatedMove): Pieces => applyMove(pieces, move);
  const happens = (timesAGame: number): boolean =>
    random() < Math.min(timesAGame / maxCatMoves(board), MAX_SLIP_CHANCE);
  const sound = rated.filter(isWin);
  const unsound = rated.filter((option) => !isWin(option));

  const careless = unsound.filter(
    (option) =>
      pliesOf(option) >= settings.overlookedPlies &&
      freePathLength(board, after(option)) < Infinity,
  );
  if (careless.length > 0 && happens(settings.carelessCatMoves)) return careless;
  if (sound.length === 0) return best;

  if (!planner) {
    const leastHarmful = bestBy(unsound, ({ merit }) => merit);
    return leastHarmful.length > 0 && happens(SMALL_SLIPS) ? leastHarmful : sound;
  }
  // A blunder that is sure to be possible later ranks equal with one now, so its timing varies.
  const blunders = unsound.filter((option) => planner.isBlunder(after(option)));
  const prospect = (option: RatedMove): number =>
    isWin(option) ? planner.prospect(after(option)) : 1;
  return bestBy([...blunders, ...sound], prospect, PROSPECT_TOLERANCE);
}

function mouseCandidates(
  context: SearchContext,
  rated: RatedMoves,
  settings: LevelSettings | undefined,
  random: Random,
): RatedMoves {
  const { board, solution, pieces } = context;
  const best = bestBy(rated, ({ merit }) => merit);
  const fallible = settings !== undefined && pliesOf(best[0]) > OBVIOUS_PLIES;
  if (fallible && random() < settings.mouseSlipChance) return rated;
  if (isWin(best[0]) || !best[0].value.proven) return best;

  // The mouse is lost against best play. Perfect sets the best trap among the moves that last
  // longest; the other levels accept a shorter game for a better trap.
  const candidates = fallible ? rated.filter((option) => pliesOf(option) > OBVIOUS_PLIES) : best;
  const limit = board.columns > 8 ? WIDE_BOARD_TRAP_DEPTH : Infinity;
  const trapDepth = Math.min(settings?.trapDepth ?? PERFECT_TRAP_DEPTH, limit);
  const expectsCare = !settings && solution.exact;
  return bestBy(
    candidates,
    ({ move }) => chanceOfSlip(board, solution, applyMove(pieces, move), trapDepth, expectsCare),
    settings || catMovesMade(board, pieces.cats) < VARIES_AFTER ? 1 : TRAP_TOLERANCE,
  );
}

/** Picks the level's move. `rated` must be sorted best first. */
export function chooseAtLevel(
  context: SearchContext,
  rated: RatedMoves,
  level: SolvingLevel,
  random: Random,
): PieceMove {
  const candidatesOf = context.catsToMove ? catCandidates : mouseCandidates;
  return pick(candidatesOf(context, rated, LEVEL_SETTINGS[level], random), random).move;
}

/**
 * If every move loses, puts the best practical try first. Among the moves that last longest, that
 * is the mouse's best trap, or the cat move that leaves the mouse the longest way out.
 */
export function withBestTryFirst(context: SearchContext, rated: RatedMoves): RatedMoves {
  const { board, solution, pieces, catsToMove } = context;
  const longest = bestBy(rated, ({ merit }) => merit);
  if (longest.length < 2 || isWin(longest[0]) || !longest[0].value.proven) return rated;
  const [first] = bestBy(longest, ({ move }) =>
    catsToMove
      ? freePathLength(board, applyMove(pieces, move))
      : chanceOfSlip(board, solution, applyMove(pieces, move), WIDE_BOARD_TRAP_DEPTH),
  );
  return [first, ...rated.filter((option) => option !== first)];
}
