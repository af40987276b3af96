import type { ReactElement } from 'react';
import type { Notice } from '../../store/state';
import { sentences } from '../text/phrases';
import { useText } from '../text/translate';
import { rowName } from './describe';

/** Says under which name a game was saved. */
export function SavedNotice({ row, warns }: Notice & { kind: 'saved' }): ReactElement {
  const t = useText('games');
  return (
    <>{sentences(t('savedAs', { name: rowName(t, row) }), warns && t('backup.safariShort'))}</>
  );
}
