import type { ReactElement } from 'react';
import { useText } from '../messages/text';
import { MESSAGES } from './messages';

/** Follows the notice of a first save. */
export function SafariNote(): ReactElement {
  const t = useText(MESSAGES);
  return <> {t('backup.safariShort')}</>;
}
