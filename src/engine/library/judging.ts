import { createBoard, piecesOf, type Board } from '../cat-and-mouse/rules/board';
import { whyImpossible } from '../cat-and-mouse/rules/board-line';
import { catAndMouse } from '../cat-and-mouse/rules/rules';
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
import { checkedOptions, checkText, startPosition, wrongArgument } from './rules';

interface JudgeOptions {
  size?: Size;
  /** The position that the games begin in, instead of the usual start on `size`. */
  start?: Position;
  onProgress?: (progress: JudgeProgress) => void;
}

/** Plays every line of the mouse against the cats' strategy. Throw from `onProgress` to cancel. */
export async function judge(strategy: Strategy, options: JudgeOptions = {}): Promise<Verdict> {
  if (typeof strategy !== 'function') throw wrongArgument('A strategy is a function', strategy);
  const { start, onProgress } = checkedOptions(options);
  const { size } = startPosition('cat-and-mouse', start?.size ?? options.size ?? DEFAULT_SIZE);
  if (start && (whyImpossible(start) || catAndMouse.outcome(start)))
    throw new RangeError('start must be a position of Cat and Mouse in which the game goes on');
  return createJudge(size, start)(checkedStrategy(strategy), onProgress);
}

/** Reads the text of a rules file, and returns a strategy that plays the cats by it. */
export function parseRules(text: string): Result<(position: Position) => Move, RuleProblem> {
  checkText(text);
  const set = parseRuleFile(text);
  if (!set.ok) return set;
  let board: Board | undefined;
  return ok((position) => {
    if (!board || !sameSize(board, position.size)) board = createBoard(position.size);
    return chooseCatMove(board, piecesOf(position), set.value);
  });
}
