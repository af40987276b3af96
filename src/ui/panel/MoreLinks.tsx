import type { ReactElement } from 'react';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

const DIALOGS = ['load', 'import', 'export', 'puzzles', 'help'] as const;

export function MoreLinks(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  return (
    <div className="more">
      <Button className="quiet" onClick={() => void actions.save()}>
        {t('save')}
      </Button>
      {DIALOGS.map((dialog) => (
        <Button key={dialog} className="quiet" onClick={() => actions.showDialog(dialog)}>
          {t(dialog)}
        </Button>
      ))}
    </div>
  );
}
