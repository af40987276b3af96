import type { ReactElement } from 'react';
import { useText } from '../text/translate';

/** Follows the notice of a first save. */
export function SafariNote(): ReactElement {
  const t = useText('games');
  return <> {t('backup.safariShort')}</>;
}
