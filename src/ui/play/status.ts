// What the message box says in Play.
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import type { Finish } from '../../engine/core/players';
import { lostToUnbeatable } from '../../store/play/ladder';
import {
  canStartAtRandom,
  linkToSend,
  followsPass,
  hasComputer,
  hasUnsentMove,
  opponentIn,
  userSide,
  type Match,
} from '../../store/play/state';
import { hasKeyboard } from '../keyboard';
import type { Message } from '../MessageBox';
import { LOOKS } from '../pieces/looks';
import type { Explain } from '../text/explanations';
import { endingText, playedText, resultText } from '../text/phrases';
import type { Translate } from '../text/translate';

/** Whether a computer has just made the first move, so that the user has yet to read the goal. */
function isFirstTurn(match: Match): boolean {
  return hasComputer(match) && match.undoStack.length === 1 && match.board.turn === userSide(match);
}

/** Explains the last move if the engine chose it. Null around a pass, which is reported instead. */
export function computersReason(match: Match, explain: Explain | null): ReturnType<Explain> {
  const step = match.undoStack.at(-1);
  const opponent = opponentIn(match);
  const isOwnChoice =
    opponent?.player.kind === 'engine' &&
    match.undoStack.length > Math.max(match.seatedPly, match.fixedPly);
  if (isFirstTurn(match)) return null;
  const isPass = followsPass(match) || match.undoStack.at(-2)?.before.turn === opponent?.side;
  return explain && isOwnChoice && !isPass && step?.before.turn === opponent.side
    ? explain('merit', step.before, step.move)
    : null;
}

function lastMoveText(t: Translate, match: Match, reason?: string): string {
  const { undoStack, setup, board } = match;
  const step = undoStack.at(-1);
  if (!step) return t(`goal.${board.turn}`);
  if (undoStack.length === match.fixedPly && canStartAtRandom(match)) return t('randomOpening');
  const mover = step.before.turn;
  const played = playedText(t, step);
  const other = t(`side.${opponentOf(GAMES[setup.game], mover)}`);
  if (followsPass(match)) return `${played} ${t('passes', { side: other })}`;
  const opponent = opponentIn(match);
  if (mover !== opponent?.side) return played;
  // The opponent has moved twice: the user may have looked away while their pass was shown.
  if (undoStack.at(-2)?.before.turn === mover) return `${played} ${t('passed', { side: other })}`;
  return reason ? `${played} ${reason}` : played;
}

/** Tells of the last move. Where Play points at the board, only screen readers get its squares. */
function aboutLastMove(
  t: Translate,
  match: Match,
  reason?: string,
): Pick<Message, 'detail' | 'spoken'> {
  const step = match.undoStack.at(-1);
  if (!step || !LOOKS[match.setup.game].pointsAtBoard)
    return { detail: lastMoveText(t, match, reason) };
  const moved = t(step.before.turn === 'mouse' ? 'moved.mouse' : 'moved.cats');
  const detail = reason ? `${moved} ${reason}` : t(`goal.${userSide(match)}`);
  return { detail, spoken: playedText(t, step) };
}

function finishMessage(t: Translate, match: Match, { outcome, players }: Finish): Message {
  const { setup, board, undoStack } = match;
  const { winner, ending } = outcome;
  const result = resultText(t, outcome);
  const away = opponentIn({ setup, players })?.side;
  const isBeforeStart = undoStack.length === 0 && !setup.cells && ending === 'mouseTrapped';
  const why = isBeforeStart
    ? t('ending.trappedAtStart')
    : lostToUnbeatable(match)
      ? t(winner === 'mouse' ? 'unbeatable.mouse' : 'unbeatable.cats')
      : endingText(t, setup.game, board, outcome);
  const detail = hasUnsentMove(match) ? `${why} ${t('send')}.` : why;
  // No celebration for a game that was already over when it was opened.
  const cameFinished = !away && match.seatedPly >= undoStack.length;
  if (!winner || isBeforeStart || cameFinished)
    return { headline: result, detail, tone: 'drawn', side: winner };
  if (winner !== away) {
    const headline = away ? t('result.you') : result;
    return { headline, detail, spoken: away && result, tone: 'won', side: winner };
  }
  const step = ending === 'time' ? undefined : undoStack.at(-1);
  const side = opponentOf(GAMES[setup.game], winner);
  return { headline: result, detail, spoken: step && playedText(t, step), tone: 'lost', side };
}

export function messageOf(
  t: Translate,
  match: Match,
  splitKeys: boolean,
  reason?: string,
): Message {
  if (match.finish) return finishMessage(t, match, match.finish);
  const side = match.board.turn;
  const opponent = opponentIn(match);
  const { detail, spoken } = aboutLastMove(t, match, reason);
  if (!opponent) {
    const tellsKeys = splitKeys && match.undoStack.length < 2 && hasKeyboard();
    const keys = t(side === GAMES[match.setup.game].sides[0] ? 'keys.arrows' : 'keys.letters');
    return {
      headline: t(`turn.${side}`),
      detail: tellsKeys ? `${spoken ? '' : detail} ${keys}`.trim() : detail,
      spoken,
      side,
    };
  }
  if (isFirstTurn(match))
    return {
      headline: t(`yourTurn.${side}`),
      detail: t(`goal.${side}`),
      spoken: spoken ?? detail,
      side,
    };
  if (side !== opponent.side) return { headline: t(`yourTurn.${side}`), detail, spoken, side };
  if (!linkToSend(match)) {
    // Keep picturing the user's side: a computer often answers within a frame, which would flicker.
    return {
      headline: t(`thinking.${side}`),
      detail: match.undoStack.length > 0 ? detail : '',
      side: userSide(match),
    };
  }
  if (hasUnsentMove(match)) return { headline: t('send'), detail: t('friend.unsent'), side };
  const stage = match.undoStack.length === 0 ? 'invite' : 'sent';
  return { headline: t('friend.turn'), detail: t(`friend.${stage}`), side };
}
