import { afterHop, catHops, mouseHops, type Board, type Pieces } from './board';
import { freePathLength, UNSTOPPABLE_HOPS } from './paths';
import { catsWin, type Solution } from './solver';

/**
 * How likely the cats, who are to move, are to throw away their win within `moves` moves, if they
 * pick any move that does not lose at sight and the mouse keeps setting the hardest problems.
 */
export function chanceOfSlip(
  board: Board,
  solution: Solution,
  pieces: Pieces,
  moves: number,
): number {
  const replies = catHops(board, pieces)
    .map((hop) => afterHop(pieces, hop))
    .filter((reply) => freePathLength(board, reply) > UNSTOPPABLE_HOPS);
  if (replies.length === 0) return 1;
  const chances = replies.map((reply) => {
    const lastPly = solution.lastPly(reply);
    if (lastPly === null || !catsWin(lastPly)) return 1;
    const hops = moves > 1 ? mouseHops(board, reply) : [];
    return Math.max(
      0,
      ...hops.map((hop) => chanceOfSlip(board, solution, afterHop(reply, hop), moves - 1)),
    );
  });
  return chances.reduce((sum, chance) => sum + chance) / chances.length;
}

/** What a beginner would try: the shortest free path or, failing that, up the board. */
function obviousMouseMoves(board: Board, pieces: Pieces): Pieces[] {
  const options = mouseHops(board, pieces).map((hop) => afterHop(pieces, hop));
  const costs = options.map((option) =>
    Math.min(freePathLength(board, option), board.row.length + board.row[option.mouse]),
  );
  return options.filter((_, index) => costs[index] === Math.min(...costs));
}

/**
 * Whether the mouse, which is to move, gets out by obvious moves alone against the longest
 * defence. Needs an exact solution.
 */
export function escapeIsObvious(board: Board, solution: Solution, pieces: Pieces): boolean {
  if (freePathLength(board, pieces) <= UNSTOPPABLE_HOPS) return true;
  return obviousMouseMoves(board, pieces).some((option) => {
    const replies = catHops(board, option).map((hop) => afterHop(option, hop));
    const ends = replies.map((reply) => solution.lastPly(reply) ?? 0);
    if (ends.some(catsWin)) return false;
    return (
      replies.length === 0 ||
      escapeIsObvious(board, solution, replies[ends.indexOf(Math.max(...ends))])
    );
  });
}
