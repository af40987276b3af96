import { useState, type ReactElement } from 'react';
import type { ListName } from '../../store/file-actions';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';
import { SavedList } from './SavedList';

const LISTS = ['saved', 'recent'] as const;

export function Load(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const [shown, setShown] = useState<ListName>('saved');
  return (
    <>
      <div className="buttons tabs">
        {LISTS.map((name) => (
          <Button key={name} aria-pressed={name === shown} onClick={() => setShown(name)}>
            {t(`list.${name}`)}
          </Button>
        ))}
        <Button className="quiet" onClick={() => actions.showDialog('import')}>
          {t('list.fromFile')}
        </Button>
      </div>
      <SavedList key={shown} name={shown} />
    </>
  );
}
