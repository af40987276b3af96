import type { AssetLoader, Engine, Level } from './core/engine';
import type { Options, Players } from './core/players';
import type { Course } from './learn/lessons';
import type { Random } from './core/random';
import type { Puzzle } from './learn/puzzles';
import type { Formats } from './records/format';
import type { Explainer } from './learn/reasons';
import type { Rules } from './core/rules';
import type { Game, Move, Side, Size } from './core/types';

/** All that the engine knows of one game. What is large is loaded on demand. */
export interface Definition<L extends Level = Level> extends Rules {
  /** Whether a value is a number of discs, and not only a result. */
  readonly scoresDiscs: boolean;
  /** How long an analysis searches, one after the other. A short first keeps stepping quick. */
  readonly analysisMs: readonly number[];
  readonly levels: readonly L[];
  /** The level that Strategy starts on. */
  readonly defaultLevel: L;
  /** The levels in order of strength when they play `side`, the weakest first. */
  ladder(side: Side): readonly L[];
  /** Who plays on a first visit, and how. */
  readonly usualPlayers: Players;
  readonly usualOptions: Options;
  /** Whether the level, playing `side` from the usual start, is proven to win against any play. */
  neverLoses(size: Size, level: L, side: Side): boolean;
  /** Keep the result: it remembers what it has solved. */
  loadEngine(size: Size, loadAsset: AssetLoader): Promise<Engine<L>>;
  loadFormats(): Promise<Formats>;
  /** Small, and quick enough for the main thread. */
  loadExplainer(): Promise<Explainer>;
  loadCourse(): Promise<Course>;
  /** Where openings have names: gives that of the latest named position in a game. */
  loadOpeningNames?(): Promise<(game: Game) => string | null>;
  /** Where there are any: an opening for the usual start that favours neither side. */
  randomOpening?(random: Random): Promise<Move[]>;
  /** Whether players can write the computer's rules for this game in the workshop. */
  readonly hasWorkshop?: boolean;
  /** Ordered from easy to hard. `npm run puzzles` writes them. */
  loadPuzzles(): Promise<readonly Puzzle[]>;
}
