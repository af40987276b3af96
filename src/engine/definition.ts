import type { AssetLoader, Engine, Level, MoveValue, PublicLevel, Value } from './core/engine';
import type { Options, Players } from './core/players';
import type { Course } from './learn/lessons';
import type { Random } from './core/random';
import type { Puzzle } from './learn/puzzles';
import type { Formats } from './records/format';
import type { Explainer } from './learn/reasons';
import type { Recipe } from './learn/recipe';
import type { Rules } from './core/rules';
import type { Symmetry } from './core/symmetry';
import type { Game, Move, Position, Setup, Side, Size, Square } from './core/types';

/** What the app knows of one game beyond its rules. The large parts load on demand. */
export interface Definition<L extends Level = Level> extends Rules {
  /** Whether turning or mirroring the board leaves the game the same. See core/symmetry.ts. */
  readonly isSymmetric: boolean;
  /** Whether a review or a solve may use several workers. Not if each would first have to solve the board. */
  readonly searchesInParallel: boolean;
  readonly levels: readonly (L & PublicLevel)[];
  /** The level that Strategy starts on. */
  readonly defaultLevel: L & PublicLevel;
  /** The levels in order of strength when they play `side`, the weakest first. */
  ladder(side: Side): readonly L[];
  /** The players on a first visit. */
  readonly usualPlayers: Players;
  readonly usualOptions: Options;
  /** Whether the level, playing `side` from this start, is proven to win against any play. */
  neverLoses(setup: Setup, level: L, side: Side): boolean;
  /**
   * The fewest moves that beat the level, playing `side` from the usual start on the usual board.
   * A level that plays by chance has no par.
   */
  par?(level: L, side: Side): number | undefined;
  /** Every start that the house rules allow on a board, the usual one among them. */
  starts?(size: Size): readonly Setup[];
  /** Callers should keep the engine, since it caches what it has solved. */
  loadEngine(size: Size, loadAsset: AssetLoader): Promise<Engine<L>>;
  loadFormats(): Promise<Formats>;
  /** The explainer is quick enough for the main thread. */
  loadExplainer(): Promise<Explainer>;
  loadCourse(): Promise<Course>;
  /** Loads a function that names a game's opening, if this game's openings have names. */
  loadOpeningNames?(): Promise<(game: Game) => string | null>;
  /** Picks opening moves that favour neither side, if this game has a list of those. */
  randomOpening?(random: Random): Promise<Move[]>;
  /** Whether players can write the computer's rules for this game in the workshop. */
  readonly hasWorkshop?: boolean;
  /** Loads the rules of the levels that are made of cards, as a link to the workshop holds them. */
  loadRuleTexts?(): Promise<Partial<Record<L, string>>>;
  /** Ordered from easy to hard. `npm run puzzles` writes them. */
  loadPuzzles(): Promise<readonly Puzzle[]>;
  /** How to find more puzzles. */
  loadRecipe(): Promise<Recipe>;
}

export type Grade = 'slip' | 'mistake' | 'blunder';

/** `restores` has the result of the best move; `better` only improves on the move played. */
export type RetryResult = 'best' | 'restores' | 'better' | 'noBetter';

export type Unreachable = { readonly why: 'emptyCentre' | 'looseDisc'; readonly square: Square };

/** A move on the way to a named opening. */
export interface Continuation {
  readonly move: Move;
  /** The nearest named openings that the move leads to. */
  readonly names: readonly string[];
  /** The moves still to play after this one until one of them stands on the board. */
  readonly movesLeft: number;
}

/** The part of a game's definition that only Analyse needs, and that downloads with it. */
export interface AnalysisDefinition {
  /** The times of successive searches of a position. A short first one keeps stepping quick. */
  readonly searchMs: readonly number[];
  /** The most empty squares at which Solve is offered. See `Engine.degraded`. */
  solvableEmpties(size: Size, degraded: boolean): number;
  /** A value's score as it is shown, so that the figures on the screen add up. */
  points(value: Value): number;
  /** Whether the mover stands worse by more than the error of an estimate. */
  isBehind(value: Value): boolean;
  /** Whether the mover, though perhaps behind, is still in the game. */
  isClose(value: Value): boolean;
  /** Whether a position's result is proven, given the values of its moves, best first. */
  isSettled(values: readonly MoveValue[]): boolean;
  /** Whether playing `played` instead of `best` gives up a proven result. */
  spoilsResult(best: Value, played: Value): boolean;
  /** What it cost to play `played` instead of `best`, and how bad that is. */
  assess(best: Value, played: Value): { cost: number; grade: Grade | null };
  /** How a second try, which is not the move played, compares with that and with the best. */
  judgeRetry(best: Value, played: Value, tried: Value): RetryResult;
  /** A number that every move raises by one, so all ways to a position reach it at the same stage. */
  stageOf(position: Position): number;
  /**
   * Makes a legal move on `board`, where 1 and -1 stand for the two sides, and returns who made it:
   * `side`, unless that had to pass. It allocates nothing, for indexing millions of positions.
   */
  playInPlace(size: Size, board: Int8Array, move: Move, side: number): number;
  openingName?(game: Game): string | null;
  continuations?(position: Position): readonly Continuation[];
  /** The symmetry that turns a game as books print it, unless it is that way already. */
  bookSymmetry?(game: Game): Symmetry | undefined;
  /** A square which shows that no game from the usual start leads to the position. */
  unreachableSquare?(position: Position): Unreachable | null;
}
