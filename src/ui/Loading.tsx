import { useEffect, useState, type ReactElement } from 'react';
import { cancelLoad, tryAgain } from '../store/loading';
import type { Load } from '../store/state';
import { useApp, useAppState } from './app-context';
import { Button } from './Button';
import { useText } from './text/translate';

/** A quicker load shows nothing, so that the notice does not flash. */
export const SHOW_LOADING_MS = 400;
const OFFER_RETRY_MS = 3000;

function useHasLasted(ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setHasLasted, ms, true);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasLasted;
}

function LoadingNotice({ loads }: { loads: readonly Load[] }): ReactElement | null {
  const t = useText();
  const app = useApp();
  const hasFailed = loads.some(({ status }) => status === 'failed');
  const isRetry = loads.some(({ attempts }) => attempts > 1);
  const isShown = useHasLasted(SHOW_LOADING_MS) || hasFailed || isRetry;
  const mayRetry = useHasLasted(OFFER_RETRY_MS) || hasFailed || isRetry;

  function retry(): void {
    // A new `import()` would wait for the stalled request, so abort that first.
    window.stop();
    setTimeout(tryAgain, 0, app);
  }

  function cancel(): void {
    for (const { name, onCancel } of loads) {
      if (!onCancel) continue;
      cancelLoad(app, name);
      app.update(onCancel);
    }
  }

  if (!isShown) return null;
  return (
    <div className="notice loading">
      <p>
        {t(hasFailed ? 'notice.loadFailed' : 'loading')}
        {!hasFailed && <progress aria-label={t('loading')} />}
      </p>
      {mayRetry && <Button onClick={retry}>{t('tryAgain')}</Button>}
      {/* Older browsers remember a failed `import()`, and a host may have replaced the files. */}
      {hasFailed && isRetry && <Button onClick={() => location.reload()}>{t('reload')}</Button>}
      {loads.some(({ onCancel }) => onCancel) && (
        <Button icon="close" label={t('cancel')} onClick={cancel} />
      )}
    </div>
  );
}

/** Shows that parts of the app are loading or could not load, and offers to try again. */
export function Loading(): ReactElement | null {
  const loads = useAppState((state) => state.loads);
  return loads.length > 0 ? <LoadingNotice loads={loads} /> : null;
}
