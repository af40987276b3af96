import type { ReactElement } from 'react';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../messages/text-context';

export function Quit(): ReactElement {
  const t = useText();
  const { actions } = useApp();

  async function saveAndQuit(): Promise<void> {
    if (await actions.save()) actions.goHome();
  }

  return (
    <>
      <p id="quit-question">{t('quit.question')}</p>
      <div className="buttons">
        <Button
          className="primary"
          data-first-focus
          aria-describedby="quit-question"
          onClick={() => void saveAndQuit()}
        >
          {t('save')}
        </Button>
        <Button onClick={actions.discardAndGoHome}>{t('quit.discard')}</Button>
        <Button onClick={() => actions.showDialog(null)}>{t('cancel')}</Button>
      </div>
    </>
  );
}
