import { useEffect, useState, type ReactElement } from 'react';
import { downloadBackup } from '../../store/games/backup-requests';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

/** The button that downloads a backup, with its progress. */
export function BackUp(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const [status, setStatus] = useState<'idle' | 'busy' | 'failed' | 'partial'>('idle');
  const [fraction, setFraction] = useState<number>();

  useEffect(() => {
    if (status !== 'busy') return;
    const controller = new AbortController();
    const { signal } = controller;
    downloadBackup(app, { signal, onProgress: setFraction }).then(
      (isWhole) => setStatus(isWhole ? 'idle' : 'partial'),
      () => signal.aborted || setStatus('failed'),
    );
    return () => controller.abort();
  }, [app, status]);

  return (
    <>
      <Button icon="download" disabled={status === 'busy'} onClick={() => setStatus('busy')}>
        {t('backup.make')}
      </Button>
      {status === 'busy' && <progress aria-label={t('backup.making')} value={fraction} />}
      {(status === 'failed' || status === 'partial') && (
        <p className="error" role="alert">
          {t(`backup.${status}`)}
        </p>
      )}
    </>
  );
}
