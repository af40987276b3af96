// Tells on standard error how judging goes, and stops cats that are past their time.
import { makeMove, type JudgeProgress, type Size } from '../engine';
import { JUDGE_TEXT } from './judge-messages';
import { escapeControls, type Terminal } from './terminal';

/** Cats count as slow once they have been answering for this long. */
const SLOW_MS = 3000;
const SCREEN_MS = 250;
/** Where standard error is no screen, each report takes a line of its own. */
const LOG_MS = 5000;

interface Watch {
  readonly size: Size;
  /** Set where several strategies are judged. */
  readonly name?: string;
  /** Whether the strategy is a player's own code. Only that is reported to a log. */
  readonly isCode: boolean;
  readonly limitSeconds: number;
}

/** Returns the listener for one strategy's progress. */
export function watchProgress(
  terminal: Terminal,
  { size, name, isCode, limitSeconds }: Watch,
): (progress: JudgeProgress) => void {
  const named = (text: string): string => escapeControls(name ? `${name}: ${text}` : text);
  let firstAnswerAt: number | undefined;
  let shownAt = terminal.showProgress ? performance.now() : -Infinity;
  let isEscapeShown = false;

  return (progress) => {
    const now = performance.now();
    if (progress.positions > 0) firstAnswerAt ??= now;
    const elapsed = now - (firstAnswerAt ?? now);
    if (elapsed > limitSeconds * 1000) throw new Error(JUDGE_TEXT.overLimit(limitSeconds));
    const isSlow = isCode && elapsed > SLOW_MS;
    if (isSlow && progress.escape && !isEscapeShown) {
      isEscapeShown = true;
      const moves = progress.escape.map((move) => makeMove(size, move)).join(' ');
      terminal.showProgress?.('');
      terminal.warn(named(JUDGE_TEXT.escapeFound(moves)));
    }
    const show = terminal.showProgress ?? (isSlow && terminal.warn);
    if (!show || now - shownAt < (terminal.showProgress ? SCREEN_MS : LOG_MS)) return;
    shownAt = now;
    show(named(JUDGE_TEXT.progress(progress)));
  };
}
