// Variations and comments as a saved game holds them: flat, so that depth costs nothing.
import * as v from 'valibot';
import { GAMES, positionsOf } from '../games';
import { treeOf, withComment, withPath, type Node, type Tree } from '../tree';
import type { Game, Move } from '../types';
import { makeMoves, parseMoves } from './moves';

/** By the number of moves that lead to the position. */
const Comments = v.optional(v.record(v.string(), v.string()));

/** Each variation leaves the line before it, the main game at first, `after` so many moves. */
export const SavedTree = v.object({
  comments: Comments,
  variations: v.optional(
    v.array(
      v.object({
        after: v.pipe(v.number(), v.integer(), v.minValue(0)),
        moves: v.string(),
        comments: Comments,
      }),
    ),
  ),
});
type SavedTree = v.InferOutput<typeof SavedTree>;

export function makeSavedTree(tree: Tree): SavedTree {
  const lines: { after: number; moves: Move[]; comments?: Record<string, string> }[] = [
    { after: 0, moves: [] },
  ];
  function visit({ comment, branches }: Node, ply: number): void {
    if (comment) (lines[lines.length - 1].comments ??= {})[ply] = comment;
    branches.forEach((branch, index) => {
      if (index > 0) lines.push({ after: ply, moves: [] });
      lines[lines.length - 1].moves.push(branch.move);
      visit(branch, ply + 1);
    });
  }
  visit(tree, 0);
  const [{ comments }, ...others] = lines;
  const { setup } = tree;
  const variations = others.map((line) => ({ ...line, moves: makeMoves({ setup, ...line }) }));
  return { comments, variations };
}

/** Null if a variation or a comment does not fit the game. */
export function parseSavedTree(main: Game, { comments, variations = [] }: SavedTree): Tree | null {
  const rules = GAMES[main.setup.game];
  const positions = positionsOf(main);
  let tree = treeOf(main);
  let path = main.moves;
  for (const line of [{ after: path.length, moves: '', comments }, ...variations]) {
    if (line.after > path.length) return null;
    const { cells, turn } = positions[line.after];
    const moves = parseMoves({ ...main.setup, cells, first: turn }, line.moves);
    if (!moves.ok) return null;
    path = [...path.slice(0, line.after), ...moves.value];
    positions.length = line.after + 1;
    for (const move of moves.value)
      positions.push(rules.play(positions[positions.length - 1], move));
    tree = withPath(tree, path);
    for (const [ply, text] of Object.entries(line.comments ?? {})) {
      if (!/^\d+$/.test(ply) || Number(ply) > path.length) return null;
      tree = withComment(tree, path.slice(0, Number(ply)), text);
    }
  }
  return tree;
}
