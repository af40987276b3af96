import { pick, type Random } from '../../core/random';
import { isWin, type RatedMove, type Situation } from './analysis';
import { applyMove, type Pieces, type PieceMove } from '../rules/board';
import type { CatAndMouseLevel } from '../definition';
import { journeyOf } from './lapses';
import { freePathLength } from '../rules/paths';
import { chanceOfSlip } from './traps';

/** How a level below Perfect falls short. As cats, each also has one lapse: see `Lapses`. */
interface LevelSettings {
  /** Cats: how many moves of their whole journey they make without minding a gap. */
  readonly carelessCatMoves: number;
  /** Cats: the shortest escape, in plies, that they overlook on such a move. */
  readonly overlookedPlies: number;
  /** Mouse: the chance of any legal move in place of a considered one. */
  readonly mouseSlipChance: number;
  /** Mouse: how many cat moves ahead it lays traps when it is lost. */
  readonly cunning: number;
}

type SolvingLevel = Exclude<CatAndMouseLevel, 'rules-of-thumb'>;

const LEVEL_SETTINGS: Readonly<Record<SolvingLevel, LevelSettings | undefined>> = {
  easy: { carelessCatMoves: 2, overlookedPlies: 0, mouseSlipChance: 0.35, cunning: 1 },
  medium: { carelessCatMoves: 0.75, overlookedPlies: 8, mouseSlipChance: 0.12, cunning: 2 },
  hard: { carelessCatMoves: 0, overlookedPlies: 0, mouseSlipChance: 0.03, cunning: 3 },
  perfect: undefined,
};
const PERFECT_CUNNING = 3;
/** Many cats have too many replies to follow further in good time. */
const WIDE_BOARD_CUNNING = 2;

/** Every level sees an end that is this near. */
const OBVIOUS_PLIES = 3;
/** Moves nearly as likely to lead to a lapse as the best are played too, for variety. */
const PROSPECT_TOLERANCE = 0.99;
const MAX_SLIP_CHANCE = 0.5;
/** Where lapses cannot be planned, the mildest slip stands in for one, this often a journey. */
const SMALL_SLIPS = 0.7;

type RatedMoves = readonly RatedMove[];

/** The options that measure at least `share` of the best, which must be positive if `share` < 1. */
function bestBy(
  options: RatedMoves,
  measure: (option: RatedMove) => number,
  share = 1,
): RatedMoves {
  const measures = options.map(measure);
  const threshold = Math.max(...measures) * share;
  return options.filter((_, index) => measures[index] >= threshold);
}

function pliesOf({ value }: RatedMove): number {
  return value.plies ?? Infinity;
}

function catOptions(
  situation: Situation,
  rated: RatedMoves,
  settings: LevelSettings | undefined,
  random: Random,
): RatedMoves {
  const { board, lapses, pieces } = situation;
  const best = bestBy(rated, ({ merit }) => merit);
  if (!settings || pliesOf(best[0]) <= OBVIOUS_PLIES) return best;

  const after = ({ move }: RatedMove): Pieces => applyMove(pieces, move);
  const happens = (timesAGame: number): boolean =>
    random() < Math.min(timesAGame / journeyOf(board), MAX_SLIP_CHANCE);
  const sound = rated.filter(isWin);
  const unsound = rated.filter((option) => !isWin(option));

  const careless = unsound.filter(
    (option) =>
      pliesOf(option) >= settings.overlookedPlies &&
      freePathLength(board, after(option)) < Infinity,
  );
  if (careless.length > 0 && happens(settings.carelessCatMoves)) return careless;
  if (sound.length === 0) return best;

  if (!lapses) {
    const leastHarmful = bestBy(unsound, ({ merit }) => merit);
    return leastHarmful.length > 0 && happens(SMALL_SLIPS) ? leastHarmful : sound;
  }
  // A lapse that is sure to come later is as good as one now, so its moment varies.
  const deep = unsound.filter((option) => lapses.isLapse(after(option)));
  const prospect = (option: RatedMove): number =>
    isWin(option) ? lapses.prospect(after(option)) : 1;
  return bestBy([...deep, ...sound], prospect, PROSPECT_TOLERANCE);
}

function mouseOptions(
  situation: Situation,
  rated: RatedMoves,
  settings: LevelSettings | undefined,
  random: Random,
): RatedMoves {
  const { board, solution, pieces } = situation;
  const best = bestBy(rated, ({ merit }) => merit);
  const fallible = settings !== undefined && pliesOf(best[0]) > OBVIOUS_PLIES;
  if (fallible && random() < settings.mouseSlipChance) return rated;
  if (isWin(best[0]) || !best[0].value.proven) return best;

  // Lost against best play. Perfect holds out longest; the others give up length for a better trap.
  const candidates = fallible ? rated.filter((option) => pliesOf(option) > OBVIOUS_PLIES) : best;
  const limit = board.columns > 8 ? WIDE_BOARD_CUNNING : Infinity;
  const cunning = Math.min(settings?.cunning ?? PERFECT_CUNNING, limit);
  return bestBy(candidates, ({ move }) =>
    chanceOfSlip(board, solution, applyMove(pieces, move), cunning),
  );
}

/** Picks one of the rated moves, which come best first. */
export function chooseAtLevel(
  situation: Situation,
  rated: RatedMoves,
  level: SolvingLevel,
  random: Random,
): PieceMove {
  const options = situation.catsToMove ? catOptions : mouseOptions;
  return pick(options(situation, rated, LEVEL_SETTINGS[level], random), random).move;
}

/**
 * Where every move loses, puts first the best try of those that hold out longest: for the mouse the
 * likeliest to draw a slip, for the cats the one that leaves the longest way out.
 */
export function withBestTryFirst(situation: Situation, rated: RatedMoves): RatedMoves {
  const { board, solution, pieces, catsToMove } = situation;
  const longest = bestBy(rated, ({ merit }) => merit);
  if (longest.length < 2 || isWin(longest[0]) || !longest[0].value.proven) return rated;
  const [first] = bestBy(longest, ({ move }) =>
    catsToMove
      ? freePathLength(board, applyMove(pieces, move))
      : chanceOfSlip(board, solution, applyMove(pieces, move), WIDE_BOARD_CUNNING),
  );
  return [first, ...rated.filter((option) => option !== first)];
}
