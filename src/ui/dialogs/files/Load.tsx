import { useState, type ReactElement } from 'react';
import { showDialog } from '../../../store/actions';
import { useApp } from '../../app-context';
import { Button } from '../../Button';
import { useText } from '../../messages/text';
import { MESSAGES } from './messages';
import { SavedList, type ListName } from './SavedList';

const LISTS = ['saved', 'recent'] as const;

export function Load(): ReactElement {
  const t = useText(MESSAGES);
  const app = useApp();
  const [shown, setShown] = useState<ListName>('saved');
  return (
    <>
      <div className="buttons tabs">
        {LISTS.map((name) => (
          <Button key={name} aria-pressed={name === shown} onClick={() => setShown(name)}>
            {t(`list.${name}`)}
          </Button>
        ))}
        <Button className="quiet" onClick={() => app.update(showDialog('import'))}>
          {t('list.fromFile')}
        </Button>
      </div>
      <SavedList key={shown} name={shown} />
    </>
  );
}
