import type { ReactElement } from 'react';
import { makeLink } from '../engine/records/link';
import { GAME_IDS } from '../engine/types';
import { useAppState } from './app-context';
import { MiniBoard } from './board/MiniBoard';
import { focusOnce } from './focus';
import { useText } from './messages/text-context';

export function HomeScreen(): ReactElement {
  const t = useText();
  const matches = useAppState((state) => state.matches);
  return (
    <main className="home">
      <h2 tabIndex={-1} ref={focusOnce}>
        {t('home.title')}
      </h2>
      <div className="cards">
        {GAME_IDS.map((id) => (
          <a key={id} href={makeLink({ kind: 'resume', place: 'play', id })}>
            <MiniBoard game={id} position={matches[id].board} />
            <b>{t(`game.${id}`)}</b>
            <span>{t(`home.${id}`)}</span>
          </a>
        ))}
      </div>
    </main>
  );
}
