import copyText from 'copy-to-clipboard';
import { useState, type ReactElement } from 'react';
import { resultOn } from '../../store/learn/daily';
import type { Day } from '../../store/learn/state';
import { useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { sharedText } from './daily-text';
import { selectAll } from '../keyboard';

/** Copies a day's result. If the browser refuses, it shows the text instead. */
export function ShareResult({ day, primary }: { day: Day; primary?: boolean }): ReactElement {
  const t = useText('learn');
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  const [stage, setStage] = useState<'ready' | 'copied' | 'byHand'>('ready');
  const text = sharedText(t, game, day, resultOn(progress, game, day), location.href);

  async function copy(): Promise<void> {
    setStage((await copyText(text)) ? 'copied' : 'byHand');
  }

  return (
    <div className="share-result">
      <Button
        className={primary ? 'primary' : undefined}
        aria-live="polite"
        onClick={() => void copy()}
      >
        {t(stage === 'copied' ? 'daily.copied' : 'daily.share')}
      </Button>
      {stage === 'byHand' && (
        <label className="box">
          {t('daily.byHand')}
          <textarea
            ref={selectAll}
            readOnly
            rows={5}
            value={text}
            onBlur={() => setStage('ready')}
          />
        </label>
      )}
    </div>
  );
}
