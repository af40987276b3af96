import { makeMove } from '../../engine/notation';
import type { Assessment, Summary } from '../../engine/review';
import { computerSide } from '../../store/match';
import { isAtEnd, reviewedSide, shownMistake, summaryOf } from '../../store/reviewing';
import {
  matchOf,
  shownBoard,
  shownOutcome,
  type Attempt,
  type State,
  type Walk,
} from '../../store/state';
import { LOOKS } from '../games/looks';
import type { Slots, Translate } from '../messages/translate';

export function isSolved(state: State, attempt: Attempt): boolean {
  return shownOutcome(state)?.winner === attempt.side;
}

function slotsOf(t: Translate, state: State, { number, played, best, side }: Assessment): Slots {
  const { size } = shownBoard(state);
  return {
    number,
    side: t(`side.${side}`),
    played: makeMove(size, played.move),
    best: makeMove(size, best.move),
    value: LOOKS[state.game].valueText(t, best),
  };
}

function summaryText(t: Translate, state: State, summary: Summary): string {
  const side = reviewedSide(state);
  const who = computerSide(matchOf(state)) === null ? t(`side.${side}`) : t('side.you');
  const slots = { who, ...('at' in summary && slotsOf(t, state, summary.at)) };
  return t(
    summary.kind === 'missedWin' && side === 'mouse'
      ? 'summary.missedEscape'
      : `summary.${summary.kind}`,
    slots,
  );
}

export function studyHeadline(t: Translate, state: State): string | null {
  const { study } = state;
  if (study?.kind === 'puzzle')
    return study.slip ? t('puzzle.wrong') : isSolved(state, study) ? t('puzzle.solved') : null;
  return study?.retry ? t(`retry.${study.retry}`) : null;
}

function puzzleDetail(t: Translate, state: State, attempt: Attempt): string | null {
  const { line, slip, puzzle, startPly, judgedPly } = attempt;
  if (slip) {
    const slots = {
      move: makeMove(line.board.size, slip.value.move),
      value: LOOKS[state.game].valueText(t, slip.value),
    };
    const reply = line.undoStack[slip.ply + 1];
    const answered = reply && reply.before.turn !== attempt.side;
    return answered
      ? t('puzzle.refuted', { ...slots, reply: makeMove(line.board.size, reply.move) })
      : t('puzzle.fails', slots);
  }
  if (line.undoStack.length === startPly) return t(`puzzle.${puzzle.theme}`);
  const last = line.undoStack[line.undoStack.length - 1];
  if (shownOutcome(state) || judgedPly === startPly || last.before.turn === attempt.side)
    return null;
  return `${t('puzzle.right')} ${t(`played.${last.before.turn}`, { move: makeMove(line.board.size, last.move) })}`;
}

function walkDetail(t: Translate, state: State, walk: Walk): string | null {
  if (walk.retry)
    return t(`retry.${walk.retry}Detail`, { side: t(`side.${walk.line.board.turn}`) });
  if (walk.branch !== null) return shownOutcome(state) ? null : t('walk.variation');
  if (isAtEnd(state, walk)) {
    const summary = summaryOf(state);
    return summary ? summaryText(t, state, summary) : t('review.running');
  }
  const mistake = shownMistake(state);
  if (mistake) return t('review.mistake', slotsOf(t, state, mistake));
  const step = walk.line.undoStack.at(-1);
  if (!step) return t('walk.start');
  const [number, total] = [walk.line.undoStack.length, matchOf(state).undoStack.length];
  return t('walk.at', { number, total, move: makeMove(walk.line.board.size, step.move) });
}

export function studyDetail(t: Translate, state: State): string | null {
  const { study } = state;
  if (!study || state.stalled) return null;
  return study.kind === 'puzzle' ? puzzleDetail(t, state, study) : walkDetail(t, state, study);
}
