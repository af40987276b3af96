import { createBoard, piecesOf, type Board } from '../cat-and-mouse/rules/board';
import {
  checkedStrategy,
  createJudge,
  type JudgeProgress,
  type Strategy,
  type Verdict,
} from '../cat-and-mouse/workshop/judge';
import { parseRuleFile, type RuleProblem } from '../cat-and-mouse/workshop/rule-file';
import { chooseCatMove } from '../cat-and-mouse/workshop/rule-set';
import { DEFAULT_SIZE, sameSize } from '../core/notation';
import { ok, type Result } from '../core/result';
import type { Move, Position, Size } from '../core/types';
import { startPosition } from './rules';

/** Plays every line of the mouse against the cats' strategy. Throw from `onProgress` to cancel. */
export async function judge(
  strategy: Strategy,
  options: { size?: Size; onProgress?: (progress: JudgeProgress) => void } = {},
): Promise<Verdict> {
  const { size } = startPosition('cat-and-mouse', options.size ?? DEFAULT_SIZE);
  return createJudge(size)(checkedStrategy(strategy), options.onProgress);
}

/** Reads the text of a rules file, and returns a strategy that plays the cats by it. */
export function parseRules(text: string): Result<(position: Position) => Move, RuleProblem> {
  const set = parseRuleFile(text);
  if (!set.ok) return set;
  let board: Board | undefined;
  return ok((position) => {
    if (!board || !sameSize(board, position.size)) board = createBoard(position.size);
    return chooseCatMove(board, piecesOf(position), set.value);
  });
}
