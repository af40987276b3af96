import { useEffect, useEffectEvent } from 'react';
import { makeMove } from '../../engine/core/notation';
import { judgePractice } from '../../store/games/practice';
import type { Match } from '../../store/play/state';
import { valueText } from '../analyse/values';
import { useApp } from '../app-context';
import { LOOKS } from '../pieces/looks';
import { sentences } from '../text/phrases';
import { useText } from '../text/translate';

interface Props {
  /** A finished practice game. */
  readonly match: Match;
  /** Gets the words for the message box, and null when they no longer apply. */
  readonly onWord: (word: string | null) => void;
}

/** Works out how a practice game went. It draws nothing itself. */
export function PracticeWord({ match, onWord }: Props): null {
  const t = useText('study');
  const values = useText('analyse');
  const app = useApp();

  const judge = useEffectEvent(async (signal: AbortSignal) => {
    onWord(t('practice.busy'));
    const verdict = await judgePractice(app, match, { signal, onProgress() {} }).catch(() => null);
    if (signal.aborted) return;
    if (!verdict) return onWord(null);
    const { best, kind, at } = verdict;
    const [better, played] = [at?.best, at?.played].map(
      (one) => one && makeMove(match.setup.size, one.move),
    );
    const start = t('practice.best', { value: valueText(values, match.setup.game, best) });
    const namesMoves = !!at && !LOOKS[match.setup.game].pointsAtBoard;
    const how = t(`practice.${kind}`, { number: at?.number });
    onWord(sentences(start, how, namesMoves && t('practice.better', { better, played })));
  });

  useEffect(() => {
    const controller = new AbortController();
    void judge(controller.signal);
    return () => {
      controller.abort();
      onWord(null);
    };
  }, [match.board, t, onWord]);
  return null;
}
