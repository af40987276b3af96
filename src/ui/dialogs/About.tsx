import { useEffect, type ReactElement } from 'react';
import { version } from '../../../package.json';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { checkCache, useOffline } from '../offline';

export function About(): ReactElement {
  const t = useText('help');
  const { status } = useOffline();
  useEffect(checkCache, []);
  return (
    <>
      <div className="about-pieces checkered">
        <Piece side="cats" />
        <Piece side="mouse" />
      </div>
      <h3>{t('about.version', { name: t('game.cat-and-mouse'), version })}</h3>
      <p>{t('about.privacy')}</p>
      <p>{t(`offline.${status}`)}</p>
      <p>{t('about.games')}</p>
      <p>{t('about.credits')}</p>
    </>
  );
}
