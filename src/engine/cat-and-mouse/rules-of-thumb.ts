import { afterHop, mouseHops, type Board, type Pieces, type Hop } from './board';
import { freePathLength } from './paths';
import { ourRules } from './presets';
import { chooseHop } from './rule-set';

/** The mouse's rules of thumb, each overriding those below it. More points are better. */
function scoreMouseHop(board: Board, before: Pieces, hop: Hop): number {
  const { row, column } = board;
  const after = afterHop(before, hop);
  const pathToTop = freePathLength(board, after) + Math.min(row[after.cats[0]], row[hop.to]);
  return (
    // 1. Take the shortest free path to the top.
    -1000 * Math.min(pathToTop, row.length) +
    // 2. Keep two ways out, so that one cat move cannot trap you.
    100 * Math.min(mouseHops(board, after).length, 2) +
    // 3. Go up.
    -10 * row[hop.to] +
    // 4. Stay near the middle.
    -Math.abs(column[hop.to] - (board.columns - 1) / 2)
  );
}

/** The move of the rules of thumb; of equals, the first in reading order. */
export function chooseByRules(board: Board, pieces: Pieces, catsToMove: boolean): Hop {
  if (catsToMove) return chooseHop(board, pieces, ourRules(board.columns));
  const hops = mouseHops(board, pieces);
  const scores = hops.map((hop) => scoreMouseHop(board, pieces, hop));
  return hops[scores.indexOf(Math.max(...scores))];
}
