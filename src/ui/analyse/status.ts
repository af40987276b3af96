// What Analyse says about the position on the board.
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { makeMove } from '../../engine/core/notation';
import { recordedResult } from '../../engine/records/tags';
import { valueOf } from '../../engine/core/engine';
import type { Grade } from '../../engine/definition';
import { judgeRetry, type Assessment } from '../../engine/review';
import { nodeAt } from '../../engine/core/tree';
import type { Move } from '../../engine/core/types';
import type { Report } from '../../store/analyse/review';
import { isInMainGame, samePath, type Analysis, type Retry } from '../../store/analyse/state';
import { outcomeAt } from '../../store/board/input';
import { shapesOfMove, type Shape } from '../board/Overlay';
import { LOOKS } from '../pieces/looks';
import type { Message } from '../MessageBox';
import type { Explain } from '../text/explanations';
import { endingText, playedText, resultText, sentences } from '../text/phrases';
import { VALUE_STYLES, valueText } from './values';
import { verdictText } from './verdict';
import type { Translate } from '../text/translate';

export const GLYPHS: Readonly<Record<Grade, string>> = { slip: '?!', mistake: '?', blunder: '??' };

/** A mistake's marks are left out if there are more than this: they would hide the better move. */
const MAX_MARKS = 6;
/** The longest comment that fits in the message box on a phone. */
const MAX_COMMENT_SHOWN = 50;

interface Status {
  readonly message: Message;
  readonly marks?: readonly Shape[];
}

/** The review's assessment of the move that led to the position on the board. */
export function assessmentOnBoard(analysis: Analysis, report: Report | null): Assessment | null {
  return (isInMainGame(analysis) && report?.assessments[analysis.path.length - 1]) || null;
}

/** Whether to show the review's summary: where it was requested, or after a sound last move. */
export function showsSummary(analysis: Analysis, report: Report | null): report is Report {
  const { path, review } = analysis;
  if (!report) return false;
  const isEnd = samePath(path, report.game.moves) && !report.assessments.at(-1)?.grade;
  return isEnd || path === review?.askedAt;
}

function summaryText(
  t: Translate<'analyse'>,
  analysis: Analysis,
  { summary, side, game }: Report,
): string {
  if (!summary) return t('review.running');
  const { at, kind } = summary;
  const verdict = {
    kind,
    number: at?.number,
    played: at && makeMove(game.setup.size, at.played.move),
  };
  return verdictText(t, { verdict, side, isOwn: !!analysis.user, tags: analysis.tags });
}

/** The result, if the game is over on the board or its record ends here. */
function resultMessage(t: Translate<'analyse'>, analysis: Analysis): Message | null {
  const { tree, path, board, recorded, tags } = analysis;
  const { game } = tree.setup;
  const outcome = outcomeAt(board, game);
  if (outcome) {
    const detail = endingText(t, game, board, outcome);
    return { headline: resultText(t, outcome), detail, side: outcome.winner };
  }
  const result = path.length > 0 && samePath(path, recorded) && recordedResult(GAMES[game], tags);
  if (!result) return null;
  const { winner, by, score } = result;
  const loser = winner && opponentOf(GAMES[game], winner);
  const how = loser && by && t(`${by === 'time' ? 'outOfTime' : 'resigned'}.${loser}`);
  const recordedAs = score
    ? t('recorded.score', { score: score.join('–') })
    : !how && t('recorded');
  return {
    headline: t(`result.${winner ?? 'draw'}`),
    detail: sentences(how, recordedAs),
    side: winner,
  };
}

function assessedStatus(
  t: Translate<'analyse'>,
  { board, last, revealed }: Analysis,
  { game }: Report,
  at: Assessment,
  explain: Explain | null,
): Status {
  const { size, game: id } = game.setup;
  const { number, side, played, best, grade, cost } = at;
  const move = `${number}. ${makeMove(size, played.move)}${grade ? GLYPHS[grade] : ''}`;
  const reason = (what: 'merit' | 'fault', of: Move): ReturnType<Explain> =>
    last && explain && explain(what, last.before, of);
  if (cost === 0 && !grade) {
    const merit = reason('merit', played.move);
    const detail = sentences(t('move.value', { value: valueText(t, id, played) }), merit?.said);
    const all = merit?.marks ?? [];
    // Where pieces are placed, a mark on an empty square would be mistaken for advice.
    const marks = GAMES[id].placesPieces ? LOOKS[id].opponentsMarks(all, board) : all;
    return { message: { headline: move, detail, side }, marks };
  }
  const fault = grade && reason('fault', played.move);
  const better = t('move.better', {
    move: makeMove(size, best.move),
    value: valueText(t, id, best),
  });
  const shown = fault && fault.marks.length <= MAX_MARKS ? fault.marks : [];
  // Try again is on offer for a marked move, so its answer waits until it is asked for.
  const tellsBetter = revealed || !grade;
  const marks = [...shown, ...(tellsBetter ? shapesOfMove(best.move) : [])];
  return {
    message: {
      headline: `${move} ${VALUE_STYLES[id].costText(t, at)}`,
      detail: sentences(fault?.said, tellsBetter ? better : t('move.hasBetter')),
      spoken: grade ? t(`grade.${grade}`) : undefined,
      tone: grade === 'mistake' || grade === 'blunder' ? 'warning' : undefined,
      side,
    },
    marks: grade ? marks : [],
  };
}

function retryStatus(t: Translate<'analyse'>, { tree }: Analysis, { at, tried }: Retry): Status {
  const { size, game } = tree.setup;
  const { side, played, values } = at;
  const crossOut = ({ to }: Move): Shape => ({ kind: 'bad', square: to });
  if (!tried) {
    const detail = sentences(
      t(`retry.as.${side}`),
      t('retry.asked', { move: makeMove(size, played.move) }),
    );
    return {
      message: { headline: t('retry'), detail, side, tone: 'advice' },
      marks: [crossOut(played.move)],
    };
  }
  const verdict = judgeRetry(game, at, tried);
  const isFound = verdict === 'best' || verdict === 'restores';
  const value = valueText(t, game, valueOf(tried, values));
  return {
    message: {
      headline: t(isFound ? 'retry.found' : `retry.${verdict}`),
      detail: sentences(
        t('retry.value', { move: makeMove(size, tried), value }),
        t(`retry.${verdict}.detail`),
      ),
      tone: isFound ? 'won' : verdict === 'better' ? 'advice' : 'warning',
      side,
    },
    marks: verdict === 'noBetter' ? [crossOut(tried)] : [],
  };
}

function plainMessage(t: Translate<'analyse'>, analysis: Analysis): Message {
  const { tree, path, board, last } = analysis;
  const passed = last?.before.turn === board.turn && opponentOf(GAMES[tree.setup.game], board.turn);
  const { comment } = nodeAt(tree, path) ?? {};
  const detail = sentences(
    last ? playedText(t, last) : t(tree.branches.length > 0 ? 'start' : 'start.empty'),
    passed && t('passes', { side: t(`side.${passed}`) }),
    comment && (comment.length > MAX_COMMENT_SHOWN ? t('comment.long') : comment),
    !comment && !isInMainGame(analysis) && t('inVariation'),
  );
  return { headline: t(`turn.${board.turn}`), detail, side: board.turn };
}

export function statusOf(
  t: Translate<'analyse'>,
  analysis: Analysis,
  report: Report | null,
  explain: Explain | null,
): Status {
  if (analysis.retry) return retryStatus(t, analysis, analysis.retry);
  const message = resultMessage(t, analysis) ?? plainMessage(t, analysis);
  const at = assessmentOnBoard(analysis, report);
  if (showsSummary(analysis, report))
    return { message: { ...message, detail: summaryText(t, analysis, report) } };
  return report && at ? assessedStatus(t, analysis, report, at, explain) : { message };
}
