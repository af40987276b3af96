// Par: the fewest moves that beat an opponent from the usual start on the usual board.
import { chooseByRules, type RulesLevel } from '../engine/cat-and-mouse/computer/rules-of-thumb';
import { shortestWin } from '../engine/cat-and-mouse/computer/shortest-win';
import {
  applyMove,
  createBoard,
  piecesOf,
  type PieceMove,
  type Pieces,
} from '../engine/cat-and-mouse/rules/board';
import { createJudge } from '../engine/cat-and-mouse/workshop/judge';
import { DEFAULT_SIZE } from '../engine/core/notation';
import type { Move } from '../engine/core/types';
import { lastPosition, usualSetup } from '../engine/games';

const judge = createJudge(DEFAULT_SIZE);

function winnersMoves(line: readonly Move[] | null | undefined): number | null {
  return line ? Math.ceil(line.length / 2) : null;
}

/** The length of the judge's shortest escape, or null if the cats are unbeatable. */
export async function parAgainstCats(level: RulesLevel): Promise<number | null> {
  const { escape } = await judge((board, pieces) => chooseByRules(board, pieces, true, level));
  return winnersMoves(escape);
}

/** The judge takes only cats, so the rules-of-thumb mouse gets a search of its own. */
export function parAgainstMouse(): number | null {
  const board = createBoard(DEFAULT_SIZE);
  const start = piecesOf(lastPosition({ setup: usualSetup('cat-and-mouse'), moves: [] }));
  const mouse = (pieces: Pieces): PieceMove => chooseByRules(board, pieces, false);
  return winnersMoves(shortestWin(board, applyMove(start, mouse(start)), true, mouse));
}
