import { useEffect, type ReactElement } from 'react';
import { makeLink } from '../engine/records/link';
import { GAME_IDS } from '../engine/types';
import { useApp, useAppState } from './app-context';
import { Button } from './Button';
import { useText } from './messages/text-context';

export function Header(): ReactElement {
  const t = useText();
  const { actions } = useApp();
  const game = useAppState((state) => (state.screen === 'game' ? state.game : null));
  const title = t(`game.${game ?? GAME_IDS[0]}`);

  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <header>
      <h1 className="unseen">{title}</h1>
      <nav aria-label={t('home.title')}>
        {GAME_IDS.map((id) => (
          <a
            key={id}
            href={makeLink({ kind: 'resume', place: 'play', id })}
            aria-current={id === game ? 'page' : undefined}
          >
            {t(`game.${id}`)}
          </a>
        ))}
      </nav>
      <Button
        className="quiet"
        icon="menu"
        aria-haspopup="dialog"
        onClick={() => actions.showDialog('menu')}
      >
        {t('menu')}
      </Button>
    </header>
  );
}
