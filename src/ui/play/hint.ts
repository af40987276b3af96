import type { MoveValue } from '../../engine/core/engine';
import type { Course } from '../../engine/learn/lessons';
import { makeMove, sameMove } from '../../engine/core/notation';
import type { Position } from '../../engine/core/types';
import { shapesOfHint, type Shape } from '../board/Overlay';
import type { Explain } from '../text/explanations';
import type { Translate } from '../text/translate';

/** A winning move that follows the lessons' rules. Hints prefer it to a slightly quicker win. */
function taughtWin(
  { coach }: Course,
  board: Position,
  values: readonly MoveValue[],
): MoveValue | undefined {
  const taught = coach?.(board).at(-1)?.moves ?? [];
  return values.find(
    ({ move, score, proven }) => proven && score > 0 && taught.some((one) => sameMove(one, move)),
  );
}

/** A hint's text and shapes: first the idea, then the move. It never says that a game is lost. */
export function hintOf(
  t: Translate,
  board: Position,
  stage: 'idea' | 'move',
  values: readonly MoveValue[],
  explain: Explain,
  course: Course,
  pointsAtBoard: boolean,
): { detail: string; spoken?: string; shapes?: Shape[] } {
  const { move, score, proven } = taughtWin(course, board, values) ?? values[0];
  const reason = explain('merit', board, move);
  if (stage === 'idea' && reason) return { detail: `${reason.idea} ${t('hint.again')}` };
  const key = proven && score < 0 ? 'hint.try' : 'hint.move';
  const named = t(key, { move: makeMove(board.size, move) });
  return {
    detail: `${pointsAtBoard ? t(`${key}.arrow`) : named} ${reason?.said ?? ''}`,
    spoken: pointsAtBoard ? named : undefined,
    shapes: shapesOfHint(move, reason?.marks),
  };
}
