import { useEffect, type ReactElement } from 'react';
import { makeLink } from '../engine/game-records';
import { GAME_IDS } from '../engine/core/types';
import { showDialog } from '../store/actions';
import { useAppState } from './app-context';
import { Button, Icon } from './Button';
import { useText } from './text/translate';

const PLACES = ['play', 'learn', 'analyse'] as const;

export function Header(): ReactElement {
  const t = useText();
  const game = useAppState((state) => state.game);
  const name = useAppState((state) => state.place.name);
  // The workshop has no link of its own in the header: it counts as part of Learn.
  const current = PLACES.find((place) => place === (name === 'workshop' ? 'learn' : name));
  const title = t(`game.${current ? game : GAME_IDS[0]}`);

  const turns = useAppState((state) => state.friends?.turns);
  const games = [...new Set(turns?.map((turn) => turn.name ?? t(`game.${turn.game}`)))].join(', ');
  const tabTitle = games ? t('title.yourTurn', { games }) : title;

  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);

  return (
    <header>
      <h1 className="visually-hidden">{title}</h1>
      <nav className="games" aria-label={t('games.title')}>
        {GAME_IDS.map((id) => (
          <a
            key={id}
            href={makeLink({ kind: 'resume', place: current ?? 'play', id })}
            aria-current={current && id === game ? 'true' : undefined}
          >
            {t(`game.${id}`)}
          </a>
        ))}
      </nav>
      <nav className="places" aria-label={t('places')}>
        {PLACES.map((place) => (
          <a
            key={place}
            href={makeLink({ kind: 'resume', place, id: game })}
            aria-current={place === current ? 'page' : undefined}
          >
            <Icon name={place} />
            {t(place)}
          </a>
        ))}
      </nav>
      <Button className="quiet" icon="menu" aria-haspopup="dialog" action={showDialog('menu')}>
        {t('menu')}
      </Button>
    </header>
  );
}
