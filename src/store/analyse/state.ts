import type { Path, Tree } from '../../engine/tree';
import type { Game, GameId, Position, Side } from '../../engine/types';
import type { State, Step } from '../state';

/** What Analyse is given. It works on a copy, so nothing done there touches the original. */
export interface Handover {
  readonly game: Game;
  /** The game with its variations, where it has any. */
  readonly tree?: Tree;
  readonly tags: Readonly<Record<string, string>>;
  /** The id of the match in Play that it is a copy of. */
  readonly source?: string;
  /** The side that the user played, if only one. */
  readonly user?: Side;
  /** Start a review at once. */
  readonly review?: boolean;
}

export interface Analysis extends Pick<Handover, 'tags' | 'source' | 'user'> {
  readonly tree: Tree;
  readonly path: Path;
  /** The end of the path, kept so that it is replayed once. */
  readonly board: Position;
  readonly last: Step | null;
  readonly id: string;
  /** The user has added to it, so that it has a place among the recent games. */
  readonly edited: boolean;
  readonly showsValues: boolean;
}

/** A game has none until Analyse is first opened for it. */
export type AnalyseState = Readonly<Partial<Record<GameId, Analysis>>>;

export function analysisOf(state: State): Analysis | undefined {
  return state.analyse[state.game];
}
