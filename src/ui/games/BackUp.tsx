import { useState, type ReactElement } from 'react';
import { downloadBackup } from '../../store/games/backup-requests';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { useJob } from './use-job';

/** The button that downloads a backup, with its progress. */
export function BackUp(): ReactElement {
  const t = useText('games');
  const app = useApp();
  const job = useJob();
  const [isWhole, setWhole] = useState(true);
  const status = job.status === 'idle' && !isWhole ? 'partial' : job.status;
  const backUp = (): void => job.start((listener) => downloadBackup(app, listener).then(setWhole));

  return (
    <>
      <Button icon="download" disabled={status === 'busy'} onClick={backUp}>
        {t('backup.make')}
      </Button>
      {status === 'busy' && <progress aria-label={t('backup.making')} value={job.fraction} />}
      {(status === 'failed' || status === 'partial') && (
        <p className="error" role="alert">
          {t(`backup.${status}`)}
        </p>
      )}
    </>
  );
}
