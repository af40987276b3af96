import type { ReactElement } from 'react';
import { showDialog } from '../../store/actions';
import { save } from '../../store/games/saving';
import { follow } from '../../store/navigation';
import { closeMatch } from '../../store/play/place';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';

export function Quit(): ReactElement {
  const t = useText('dialogs');
  const app = useApp();

  async function leave(saving: boolean): Promise<void> {
    if (saving && !(await save(app))) return;
    // Not saving clears the board, but the game can still be found in My games.
    if (!saving) app.update(closeMatch(app.store.getState().game));
    await follow(app, { kind: 'games' });
  }

  return (
    <>
      <p id="quit-question">{t('quit.question')}</p>
      <div className="buttons">
        <Button
          className="primary"
          data-first-focus
          aria-describedby="quit-question"
          onClick={() => void leave(true)}
        >
          {t('save')}
        </Button>
        <Button onClick={() => void leave(false)}>{t('quit.discard')}</Button>
        <Button action={showDialog(null)}>{t('cancel')}</Button>
      </div>
    </>
  );
}
