import { useEffect, useState, type ReactElement } from 'react';
import type { Notice } from '../store/state';
import { useApp, useAppState } from './app-context';
import { Button } from './Button';
import { problemText } from './messages/phrases';
import { useText } from './messages/text-context';
import type { Translate } from './messages/translate';
import { useOffline } from './offline';

const CONFIRMATION_MS = 5000;

function noticeText(t: Translate, notice: Notice): string {
  if (notice.kind === 'saved') return t('notice.saved', { name: notice.name });
  return t(
    `notice.${notice.kind}`,
    'problem' in notice ? { problem: problemText(t, notice.problem) } : {},
  );
}

/** News from outside the game itself. Only a confirmation goes away by itself. */
export function NoticeBar(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const notice = useAppState((state) => state.notice);
  const { updateWaits, switchVersion } = useOffline();
  const [putOff, setPutOff] = useState(false);

  useEffect(() => {
    if (notice?.kind !== 'saved') return;
    const timer = setTimeout(() => actions.showNotice(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [notice, actions]);

  return (
    <aside className="notice-place" aria-live="polite" aria-label={t('notice')}>
      {updateWaits && !putOff && (
        <div className="notice">
          <p>{t('notice.update')}</p>
          <Button onClick={switchVersion}>{t('update')}</Button>
          <Button icon="close" label={t('close')} onClick={() => setPutOff(true)} />
        </div>
      )}
      {notice && (
        <div className="notice">
          <p>{noticeText(t, notice)}</p>
          {notice.kind === 'saveFailed' && (
            <Button onClick={actions.downloadGame}>{t('download')}</Button>
          )}
          <Button icon="close" label={t('close')} onClick={() => actions.showNotice(null)} />
        </div>
      )}
    </aside>
  );
}
