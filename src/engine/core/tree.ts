import { sameMove } from './notation';
import type { Game, Move, Setup } from './types';

/** A position in a game tree: its comment, and the moves from it, with the main one first. */
export interface Node {
  readonly comment?: string;
  readonly branches: readonly Branch[];
}

export interface Branch extends Node {
  readonly move: Move;
}

/** An immutable game with its variations. The current position is a separate `Path`. */
export interface Tree extends Node {
  readonly setup: Setup;
  /** Where the game ended off the board, as by resignation. Every move from there is a variation. */
  readonly end?: Path;
}

/** The moves from the start to a node. Unlike indices, they stay right when branches are reordered. */
export type Path = readonly Move[];

function branchOf({ branches }: Node, move: Move): Branch | undefined {
  return branches.find((branch) => sameMove(branch.move, move));
}

export function treeOf({ setup, moves }: Game): Tree {
  return withPath({ setup, branches: [] }, moves);
}

export function nodeAt(tree: Tree, path: Path): Node | undefined {
  return path.reduce<Node | undefined>((node, move) => node && branchOf(node, move), tree);
}

/** The node at the tree's `end`, if it has one. */
export function endNode(tree: Tree): Node | undefined {
  return tree.end && nodeAt(tree, tree.end);
}

/** Extends a path to the end of its line, taking the main move in each position. */
export function continued(tree: Tree, path: Path = []): Move[] {
  const moves = [...path];
  const end = endNode(tree);
  for (let node = nodeAt(tree, path); node?.branches[0] && node !== end; node = node.branches[0]) {
    moves.push(node.branches[0].move);
  }
  return moves;
}

export function mainGame(tree: Tree): Game {
  return { setup: tree.setup, moves: continued(tree) };
}

export function countMoves({ branches }: Node): number {
  return branches.reduce((count, branch) => count + 1 + countMoves(branch), 0);
}

/** Whether the tree holds no more than its main game of so many moves: no variation and no comment. */
export function isPlain({ comment, branches }: Node, plies: number): boolean {
  const isBare = !comment && branches.length <= Math.min(1, plies);
  return isBare && branches.every((branch) => isPlain(branch, plies - 1));
}

/** Changes the node at the end of a path. Missing nodes are added as last variations. */
function changeAt<N extends Node>(node: N, path: Path, change: (node: Node) => Partial<Node>): N {
  if (path.length === 0) return { ...node, ...change(node) };
  const known = branchOf(node, path[0]);
  const changed = changeAt(known ?? { move: path[0], branches: [] }, path.slice(1), change);
  const branches = known
    ? node.branches.map((branch) => (branch === known ? changed : branch))
    : [...node.branches, changed];
  return { ...node, branches };
}

/** Adds a path of legal moves to the tree, unless it is there already. */
export function withPath(tree: Tree, path: Path): Tree {
  return nodeAt(tree, path) ? tree : changeAt(tree, path, () => ({}));
}

export function withComment(tree: Tree, path: Path, comment: string): Tree {
  return changeAt(tree, path, () => ({ comment: comment || undefined }));
}

/** Takes away the path's last move and all that follows it. */
export function without(tree: Tree, path: Path): Tree {
  const gone = nodeAt(tree, path);
  if (!gone) return tree;
  return changeAt(tree, path.slice(0, -1), ({ branches }) => ({
    branches: branches.filter((branch) => branch !== gone),
  }));
}

/** Makes the path part of the main game. */
export function promoted<N extends Node>(node: N, path: Path): N {
  const main = path.length > 0 && branchOf(node, path[0]);
  if (!main) return node;
  const others = node.branches.filter((branch) => branch !== main);
  return { ...node, branches: [promoted(main, path.slice(1)), ...others] };
}
