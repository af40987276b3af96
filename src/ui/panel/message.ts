import { opponentOf } from '../../engine/games';
import { makeMove } from '../../engine/notation';
import { countPieces } from '../../engine/pieces';
import type { Outcome } from '../../engine/types';
import { followsPass } from '../../store/line';
import { computerSide } from '../../store/match';
import {
  hasSplitKeys,
  isUsersTurn,
  matchOf,
  rulesOf,
  shownBoard,
  shownComputer,
  shownLine,
  shownOutcome,
  type Objection,
  type State,
} from '../../store/state';
import { isMessageKey, type Translate } from '../messages/translate';
import { facesUnbeatable } from './offers';
import { studyDetail, studyHeadline } from './study-message';

export interface BoxMessage {
  readonly headline: string;
  readonly detail: string;
  /** For a screen reader only: what others see on the board. */
  readonly spoken?: string;
}

function turnText(t: Translate, state: State): string {
  const { turn } = shownBoard(state);
  if (shownComputer(state) === null) return t(`turn.${turn}`);
  return isUsersTurn(state) ? t(`yourTurn.${turn}`) : t(`thinking.${turn}`);
}

function endingText(t: Translate, state: State, { winner, ending }: Outcome): string {
  const { board, undoStack } = shownLine(state);
  if (ending === 'time') return t(`outOfTime.${board.turn}`);
  if (ending === 'mouseTrapped' && undoStack.length === 0) return t('ending.trappedAtStart');
  if (facesUnbeatable(state)) return t(`unbeatable.${winner === 'mouse' ? 'mouse' : 'cats'}`);
  const [fewer, more] = rulesOf(state)
    .sides.map((side) => countPieces(board, side))
    .sort((a, b) => a - b);
  return t(`ending.${ending}`, { more, fewer });
}

function objectionText(t: Translate, state: State, objection: Objection): string {
  const { turn } = shownBoard(state);
  if (objection !== 'wrongKeys') return t(`objection.${objection}`);
  return t(turn === rulesOf(state).sides[0] ? 'objection.useArrows' : 'objection.useLetters', {
    side: t(`side.${turn}`),
  });
}

function lastMoveText(t: Translate, state: State): string {
  const line = shownLine(state);
  const step = line.undoStack.at(-1);
  if (!step) return t(`goal.${line.board.turn}`);
  const played = t(`played.${step.before.turn}`, { move: makeMove(line.board.size, step.move) });
  const reasonKey = `reason.${step.reason}`;
  if (isMessageKey(reasonKey)) return `${played} ${t(reasonKey)}`;
  const other = t(`side.${opponentOf(rulesOf(state), step.before.turn)}`);
  if (followsPass(line)) return `${played} ${t('passes', { side: other })}`;
  // The computer has moved twice: the user may have looked away while their pass was shown.
  const twice =
    line.undoStack.at(-2)?.before.turn === step.before.turn &&
    step.before.turn === computerSide(matchOf(state));
  return twice ? `${played} ${t('passed', { side: other })}` : played;
}

function playDetail(t: Translate, state: State): string {
  if (state.stalled) return t('stalled');
  const { board, undoStack } = shownLine(state);
  const text = lastMoveText(t, state);
  if (!hasSplitKeys(state) || undoStack.length > 1 || !matchMedia('(any-pointer: fine)').matches)
    return text;
  return `${text} ${t(board.turn === rulesOf(state).sides[0] ? 'keys.arrowsHint' : 'keys.lettersHint')}`;
}

/** Whose turn it is or who won, then why the last press failed or what just happened. */
export function boxMessage(t: Translate, state: State): BoxMessage {
  const outcome = shownOutcome(state);
  const plain = outcome ? t(`result.${outcome.winner ?? 'draw'}`) : turnText(t, state);
  const headline = studyHeadline(t, state) ?? plain;
  if (state.objection && !outcome)
    return { headline, detail: objectionText(t, state, state.objection) };
  const detail =
    studyDetail(t, state) ?? (outcome ? endingText(t, state, outcome) : playDetail(t, state));
  const step = shownLine(state).undoStack.at(-1);
  const endedByComputer =
    outcome && outcome.ending !== 'time' && step?.before.turn === shownComputer(state);
  return { headline, detail, spoken: endedByComputer ? lastMoveText(t, state) : undefined };
}
