import type { MoveValue, Progress } from '../engine/brain';
import { opponentOf, GAMES } from '../engine/games';
import type { Puzzle } from '../engine/puzzles';
import type { Problem } from '../engine/records/problem';
import type { GameId, Outcome, Position, Refusal, Rules, Side, Square } from '../engine/types';
import type { Settings } from '../storage/settings';
import { undoPly, type Line } from './line';
import { computerSide, outcomeOf, type Match } from './match';

export type Dialog =
  'menu' | 'options' | 'help' | 'about' | 'load' | 'import' | 'export' | 'puzzles' | 'quit';

/** Why the last press on the board did nothing. */
export type Objection = Refusal | 'pickPiece' | 'notYourTurn' | 'wrongKeys' | 'notBest';

export type Notice =
  | { readonly kind: 'saved'; readonly name: string }
  | { readonly kind: 'badLink' | 'badAutosave'; readonly problem: Problem }
  | {
      readonly kind:
        | 'saveFailed'
        | 'engineRestarted'
        | 'engineDegraded'
        | 'noSuchPuzzle'
        | 'solvingCancelled'
        | 'loadFailed';
    };

/** A look at the game as played, which stays as it is. */
export interface Walk {
  readonly kind: 'walk';
  readonly line: Line;
  /** The ply at which the line leaves the game as played. */
  readonly branch: number | null;
  /** The user is looking for a better move than a mistake, or has just found one. */
  readonly retry?: 'asked' | 'found';
}

export interface Attempt {
  readonly kind: 'puzzle';
  readonly line: Line;
  readonly puzzle: Puzzle;
  readonly side: Side;
  readonly startPly: number;
  /** The user's moves before this ply have been checked. */
  readonly judgedPly: number;
  /** The move that threw the win away. */
  readonly slip: { readonly ply: number; readonly value: MoveValue } | null;
}

export interface Review {
  /** Every move's values, by the ply it was played at. Filled in from the end of the game. */
  readonly values: readonly (readonly MoveValue[] | null)[];
}

export interface State {
  readonly screen: 'game' | 'home';
  readonly game: GameId;
  readonly matches: Readonly<Record<GameId, Match>>;
  /** The unfinished game that the current one has just replaced. */
  readonly previous: Match | null;
  /** What is on the board instead of the game in progress. */
  readonly study: Walk | Attempt | null;
  readonly review: Review | null;
  readonly selected: Square | null;
  readonly objection: Objection | null;
  readonly showHint: boolean;
  readonly showValues: boolean;
  /** Of the board that is shown; dropped as soon as that changes. */
  readonly analysis: { readonly values: readonly MoveValue[]; readonly final: boolean } | null;
  readonly progress: Exclude<Progress, { kind: 'values' }> | null;
  /** The engine could not answer at all, and waits to be asked again. */
  readonly stalled: boolean;
  /** Games lost in a row to the current opponent. */
  readonly losses: number;
  readonly dialog: Dialog | null;
  readonly notice: Notice | null;
  readonly settings: Settings;
}

export function matchOf(state: State): Match {
  return state.matches[state.game];
}

export function rulesOf(state: State): Rules {
  return GAMES[state.game];
}

export function shownLine(state: State): Line {
  return state.study?.line ?? matchOf(state);
}

/** Changes when another game or puzzle comes on the board. */
export function shownGameKey(state: State): string {
  return state.study?.kind === 'puzzle' ? state.study.puzzle.id : matchOf(state).id;
}

export function shownBoard(state: State): Position {
  return shownLine(state).board;
}

export function shownOutcome(state: State): Outcome | null {
  const [match, board] = [matchOf(state), shownBoard(state)];
  return board === match.board ? outcomeOf(match) : rulesOf(state).outcome(board);
}

/** The side that the computer plays on the board that is shown. */
export function shownComputer(state: State): Side | null {
  if (!state.study) return computerSide(matchOf(state));
  return state.study.kind === 'puzzle' ? opponentOf(rulesOf(state), state.study.side) : null;
}

export function isUsersTurn(state: State): boolean {
  return shownBoard(state).turn !== shownComputer(state) && !shownOutcome(state);
}

export function canUndo(state: State): boolean {
  const earliest = state.study?.kind === 'puzzle' ? state.study.startPly : 0;
  return undoPly(shownLine(state), shownComputer(state)) >= earliest;
}

export function canRedo(state: State): boolean {
  return state.study?.kind !== 'puzzle' && shownLine(state).redoStack.length > 0;
}

/** Whether two people share the keyboard, each with keys of their own. */
export function hasSplitKeys(state: State): boolean {
  const match = matchOf(state);
  return (
    state.settings.splitKeys && !state.study && !match.imported && match.options.human === 'both'
  );
}

/** The review's values for the board that is shown, if that is one of the game's. */
export function reviewedValues({ study, review }: State): readonly MoveValue[] | null {
  if (study?.kind !== 'walk' || study.branch !== null) return null;
  return review?.values[study.line.undoStack.length] ?? null;
}

export function withMatch(state: State, match: Match): State {
  return { ...state, matches: { ...state.matches, [match.setup.game]: match } };
}

/** The values of the user's moves on the board that is shown, best first, as far as they are known. */
export function shownValues(state: State): readonly MoveValue[] | null {
  return isUsersTurn(state) ? (reviewedValues(state) ?? state.analysis?.values ?? null) : null;
}
