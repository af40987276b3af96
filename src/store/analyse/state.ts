import type { MoveValue } from '../../engine/core/engine';
import { startsWith } from '../../engine/core/rules';
import { sameMove } from '../../engine/core/notation';
import type { Tags } from '../../engine/records/format';
import { GAMES } from '../../engine/games';
import { recordedResult } from '../../engine/records/tags';
import type { Assessment } from '../../engine/review';
import { continued, type Path, type Tree } from '../../engine/core/tree';
import type { Cell, GameId, Move, Position, Side } from '../../engine/core/types';
import type { Revision } from '../../storage/item';
import type { Step, Turning } from '../board/scene';

/** The item that Analyse shows. */
export interface Work {
  /** Changes when another game comes on the board, and lasts only as long as the page. */
  readonly id: string;
  /** It is not stored for as long as a game from Play or from a list is only looked at. */
  readonly item: Revision;
  readonly tags: Tags;
  /** The id of the match that it is a copy of. */
  readonly source?: string;
  /** The side that the user played, by that match or by their own word. */
  readonly user?: Side;
  /** The moves before this ply were given, as in a position to practise, and are not the user's. */
  readonly givenPlies?: number;
  /** It was picked from a file's list of games. */
  readonly listed?: boolean;
  readonly tree: Tree;
  readonly path: Path;
  /** The moves that the tags' result is about, whatever becomes of the tree. */
  readonly recorded: Path;
}

/** What a review needs to know of a game. */
export type Reviewed = Pick<Work, 'tree' | 'tags' | 'recorded' | 'user' | 'givenPlies'>;

/** A review goes over the tree's main game. */
export interface Review {
  readonly deep: boolean;
  /** By position. Its own, so that the verdict does not depend on what else was searched. */
  readonly found: ReadonlyMap<string, { moves: readonly MoveValue[]; timeMs: number }>;
  /** Where it was asked for, and so where its summary is told. */
  readonly askedAt: Path | null;
}

/** The user looks for a better move than one that was played. */
export interface Retry {
  readonly at: Assessment;
  readonly tried: Move | null;
  /** The engine was switched on for help. */
  readonly peeks?: boolean;
}

/** A position that is being set up. */
export interface Draft {
  readonly position: Position;
  /** What a press puts on a square. */
  readonly brush: Cell;
  /** What stood on the boards of other sizes, for when the user returns to one. */
  readonly others: readonly Position[];
}

/** What Undo and Redo bring back. */
export type TreeVersion = Pick<Work, 'tree' | 'path' | 'recorded' | 'source'>;

export const TABS = ['moves', 'games', 'review'] as const;

export interface Analysis extends Work {
  /** The end of the path, kept so that it is replayed once. */
  readonly board: Position;
  readonly last: Step | null;
  /** The tree without the comment that is being typed. What reads this has no work at each key. */
  readonly untyped: Tree;
  readonly undoStack: readonly TreeVersion[];
  readonly redoStack: readonly TreeVersion[];
  readonly tab: (typeof TABS)[number];
  /** The better move is shown for the mistake on the board. */
  readonly revealed: boolean;
  readonly engine: 'off' | 'on' | 'solving';
  /** How far the engine is with a proof, from 0 to 1. */
  readonly solved: number | null;
  /** The tab is hidden. */
  readonly resting: boolean;
  readonly review: Review | null;
  readonly retry: Retry | null;
  readonly draft: Draft | null;
  readonly flipped: boolean;
  readonly turning: Turning;
}

/** A game has none until Analyse is first opened for it. */
export type AnalyseState = Readonly<Partial<Record<GameId, Analysis>>>;

export function analysisOf(state: { analyse: AnalyseState; game: GameId }): Analysis | undefined {
  return state.analyse[state.game];
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

/** How many moves of the path are those of the main game. */
export function pliesInMainGame({ tree, path }: Work): number {
  const main = continued(tree);
  const left = path.findIndex((move, ply) => !main[ply] || !sameMove(move, main[ply]));
  return left < 0 ? path.length : left;
}

export function isInMainGame(work: Work): boolean {
  return pliesInMainGame(work) === work.path.length;
}

/** Whether the record says how its game ended. Nothing can then be added to that game. */
export function hasResult({ tree, tags, recorded }: Work): boolean {
  return recorded.length > 0 && recordedResult(GAMES[tree.setup.game], tags) !== null;
}

/** Whether the path is a variation that could take the place of the main game. */
export function canPromote(work: Work): boolean {
  return (
    !isInMainGame(work) &&
    !(
      hasResult(work) &&
      startsWith(work.path, work.recorded) &&
      startsWith(continued(work.tree), work.recorded)
    )
  );
}

/** A retry is on, and its answer is still to be found. */
export function isGuessing({ retry, path }: Analysis): boolean {
  return retry !== null && path.length < retry.at.number;
}

export function hidesValues(analysis: Analysis): boolean {
  return isGuessing(analysis) && !analysis.retry?.peeks;
}

export function isEngineOn(analysis: Analysis): boolean {
  return analysis.engine !== 'off' && !hidesValues(analysis);
}
