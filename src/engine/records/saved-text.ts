// The types and the writer of `.CR` files. The larger reader, saved-game.ts, loads on demand.
import type { Rules } from '../core/rules';
import { endNode, type Node, type Path, type Tree } from '../core/tree';
import type { Finish, Live, Options, Players } from '../core/players';
import type { Game, Move, Side } from '../core/types';
import { makeMoves } from './moves';
import { makeSetupFields } from './setup';

export const FORMAT = 'cat-and-mouse';
export const VERSION = 2;

export interface Saved {
  readonly name: string;
  /** When the game was saved, in ISO 8601. */
  readonly savedAt: string;
  /** The moves played, or the main game of an analysis. */
  readonly game: Game;
  readonly tags: Readonly<Record<string, string>>;
  /** So many first moves were given, as by a link, and are not the user's. */
  readonly givenPlies?: number;
}

export interface SavedMatch extends Saved {
  readonly kind: 'match';
  /** Moves that were taken back and can be redone, the next one first. */
  readonly undone: readonly Move[];
  readonly players: Players;
  readonly options: Options;
  readonly clock: {
    readonly bankMs: readonly [number, number] | null;
    readonly usedMs: number;
    /** What `bankMs` was before each move, the undone ones included. */
    readonly earlierMs?: readonly (readonly [number, number] | null)[];
  };
  readonly finish: Finish | null;
  readonly seatedPly: number;
  readonly fixedPly: number;
  readonly practice: boolean;
  readonly helped?: boolean;
  readonly replayed?: boolean;
  /** The id of the analysis that it was started from. */
  readonly source?: string;
  /** Only in the player's own storage and backups, since it holds the invitation's secret. */
  readonly live?: Live;
}

export interface SavedAnalysis extends Saved {
  readonly kind: 'analysis';
  readonly tree: Tree;
  readonly path: Path;
  /** The id of the match that this analysis was copied from. */
  readonly source?: string;
  /** The side that the user played. */
  readonly user?: Side;
  /** The line that the `Result` tag describes, if that is no longer the main game. */
  readonly recorded?: Path;
}

/** What a `.CR` file holds. */
export type SavedGame = SavedMatch | SavedAnalysis;

type Unstamped<T> = Omit<T, 'name' | 'savedAt'>;
/** A game as it is saved, before it has a name and a date. */
export type Snapshot = Unstamped<SavedMatch> | Unstamped<SavedAnalysis>;

/** Writes variations and comments as a flat list, so that the JSON does not nest with the tree. */
function makeSavedTree(rules: Rules, tree: Tree): object {
  const lines: { after: number; moves: Move[]; comments?: Record<string, string> }[] = [
    { after: 0, moves: [] },
  ];
  const end = endNode(tree);
  function visit(node: Node, ply: number): void {
    const { comment, branches } = node;
    if (comment) (lines[lines.length - 1].comments ??= {})[ply] = comment;
    branches.forEach((branch, index) => {
      if (index > 0 || node === end) lines.push({ after: ply, moves: [] });
      lines[lines.length - 1].moves.push(branch.move);
      visit(branch, ply + 1);
    });
  }
  visit(tree, 0);
  const [{ comments }, ...others] = lines;
  const { setup } = tree;
  const variations = others.map((line) => ({
    ...line,
    moves: makeMoves(rules, { setup, ...line }),
  }));
  return { comments, variations };
}

export function makeSavedGame(rules: Rules, saved: SavedGame): string {
  const { setup, moves } = saved.game;
  const { name, savedAt, kind, tags } = saved;
  const written = (line: readonly Move[]): string => makeMoves(rules, { setup, moves: line });
  const head = { format: FORMAT, version: VERSION, name, savedAt, kind, game: setup.game };
  const common = { ...head, ...makeSetupFields(rules, setup), moves: written(moves), tags };
  let own;
  if (saved.kind === 'analysis') {
    const { source, user } = saved;
    const recorded = saved.recorded && written(saved.recorded);
    own = {
      ...makeSavedTree(rules, saved.tree),
      ...{ path: written(saved.path), source, user, givenPlies: saved.givenPlies || undefined },
      ...(recorded !== common.moves && { recorded }),
    };
  } else {
    const { players, options, clock, finish, seatedPly, fixedPly, practice } = saved;
    own = {
      ...{ undone: written(saved.undone), players, options, clock },
      finish: finish && { ...finish.outcome, players: finish.players, whole: finish.whole },
      seatedPly,
      fixedPly,
      practice,
      givenPlies: saved.givenPlies,
      helped: saved.helped,
      replayed: saved.replayed,
      source: saved.source,
      live: saved.live,
    };
  }
  return `${JSON.stringify({ ...common, ...own }, null, 2)}\n`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
