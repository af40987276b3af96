import type { ReactElement } from 'react';
import { version } from '../../../package.json';
import { Piece } from '../pieces/Piece';
import { useText } from '../messages/text';
import { useOffline } from '../offline';
import { HELP } from './help-messages';

export function About(): ReactElement {
  const t = useText(HELP);
  const { ready } = useOffline();
  return (
    <>
      <div className="about-pieces checkered">
        <Piece side="cats" />
        <Piece side="mouse" />
      </div>
      <h3>{t('about.version', { name: t('game.cat-and-mouse'), version })}</h3>
      <p>{t('about.privacy')}</p>
      <p>{t(ready ? 'about.offline' : 'about.notOffline')}</p>
      <p>{t('about.games')}</p>
      <p>{t('about.credits')}</p>
    </>
  );
}
