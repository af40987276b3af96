import type { MoveValue } from '../../engine/brain';
import { makeMove } from '../../engine/notation';
import type { Position } from '../../engine/types';
import { shapesOfMove, type Shape } from '../board/Overlay';
import type { Explain } from '../messages/explanations';
import type { Translate } from '../messages/text';

/** The idea first, and only then the move. A lost position gets its best try, and no verdict. */
export function hintOf(
  t: Translate,
  board: Position,
  stage: 'idea' | 'move',
  [{ move, score, proven }]: readonly MoveValue[],
  explain: Explain,
): { detail: string; shapes?: Shape[] } {
  const reason = explain('merit', board, move);
  if (stage === 'idea' && reason) return { detail: `${reason.idea} ${t('hint.again')}` };
  const lead = t(proven && score < 0 ? 'hint.try' : 'hint.move', {
    move: makeMove(board.size, move),
  });
  return {
    detail: `${lead} ${reason?.said ?? ''}`,
    shapes: [...(reason?.marks ?? []), ...shapesOfMove(move)],
  };
}
