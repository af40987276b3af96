import type { ReactElement } from 'react';
import { Button } from '../Button';
import { useText } from '../text/translate';
import type { Job } from './use-job';

/** A job's progress with Cancel, or the word that it failed. */
export function JobStatus({ job, label }: { job: Job; label: string }): ReactElement | null {
  const t = useText('study');
  if (job.status === 'idle') return null;
  if (job.status === 'failed')
    return (
      <p className="error" role="alert">
        {t('job.failed')}
      </p>
    );
  return (
    <div className="reading job">
      <progress aria-label={label} value={job.fraction} />
      <Button autoFocus onClick={job.cancel}>
        {t('cancel')}
      </Button>
    </div>
  );
}
