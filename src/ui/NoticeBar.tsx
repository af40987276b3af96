import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { showNotice } from '../store/actions';
import type { Notice } from '../store/state';
import { useApp, useAppState } from './app-context';
import { Button } from './Button';
import { useText, withTexts } from './text/translate';
import { switchVersion, useOffline } from './offline';
import { onDemand, useLoaded } from './on-demand';

const CONFIRMATIONS: Notice['kind'][] = ['saved', 'linkCopied', 'friendWaits'];
const CONFIRMATION_MS = 5000;

const loadProblems = (): Promise<typeof import('./text/problem-text')> =>
  withTexts(import('./text/problem-text'));

const SavedNotice = onDemand(
  async () => (await withTexts(import('./games/SavedNotice'))).SavedNotice,
);
const BackUp = onDemand(async () => (await withTexts(import('./games/BackUp'))).BackUp);
const OtherMoves = onDemand(
  async () => (await withTexts(import('./friend/OtherMoves'))).OtherMoves,
);

function NoticeLine({ notice }: { notice: Notice }): ReactElement {
  const t = useText();
  const app = useApp();
  const problems = useLoaded('problem' in notice ? loadProblems : null);
  const problem = 'problem' in notice ? problems?.problemText(t.language, notice.problem) : '';
  const warns = notice.kind === 'saved' && notice.warns;

  useEffect(() => {
    if (warns || !CONFIRMATIONS.includes(notice.kind)) return;
    const timer = setTimeout(app.update, CONFIRMATION_MS, showNotice(null));
    return () => clearTimeout(timer);
  }, [notice, warns, app]);

  return (
    <div className="notice row">
      <p>
        {notice.kind === 'saved' ? (
          <SavedNotice {...notice} />
        ) : (
          t(`notice.${notice.kind}`, { problem })
        )}
      </p>
      {notice.kind === 'saveFailed' && <BackUp />}
      {notice.kind === 'changedLink' && <OtherMoves link={notice.link} />}
      <Button icon="close" label={t('close')} onClick={() => app.update(showNotice(null))} />
    </div>
  );
}

/** A ref that tells layout.css how high the notices are, so that the page can make room for them. */
function reportHeight(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const height = bar.offsetHeight ? `${bar.offsetHeight + 4}px` : '';
    requestAnimationFrame(() => style.setProperty('--notice-height', height));
  });
  observer.observe(bar);
  return () => observer.disconnect();
}

/** Notices about saving, links and updates. Only confirmations close by themselves. */
export function NoticeBar({ children }: { children: ReactNode }): ReactElement {
  const t = useText();
  const notice = useAppState((state) => state.notice);
  const updateWaits = useOffline((offline) => offline.updateWaits);
  const [putOff, setPutOff] = useState(false);

  return (
    <aside ref={reportHeight} className="notices" aria-live="polite" aria-label={t('notice')}>
      {updateWaits && !putOff && (
        <div className="notice row">
          <p>{t('notice.update')}</p>
          <Button onClick={switchVersion}>{t('update')}</Button>
          <Button icon="close" label={t('close')} onClick={() => setPutOff(true)} />
        </div>
      )}
      {notice && <NoticeLine notice={notice} />}
      {children}
    </aside>
  );
}
