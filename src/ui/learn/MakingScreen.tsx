import type { ReactElement } from 'react';
import { askEngineAgain } from '../../store/actions';
import { useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

/** Stands in for the board while the device makes the puzzle that the user has asked for. */
export function MakingScreen(): ReactElement {
  const t = useText('learn');
  const game = useAppState((state) => state.game);
  const hasFailed = useAppState((state) => state.stalled);
  return (
    <main className="page making">
      <p role="status">{t(hasFailed ? 'making.failed' : 'making')}</p>
      {hasFailed ? (
        <Button className="primary" action={askEngineAgain}>
          {t('tryAgain')}
        </Button>
      ) : (
        <progress aria-label={t('making')} />
      )}
      <a href={`#/${game}/learn`}>{t('overview')}</a>
    </main>
  );
}
