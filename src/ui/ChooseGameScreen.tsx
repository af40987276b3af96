import { useEffect, type ReactElement } from 'react';
import { makeLink } from '../engine/game-records';
import { GAME_IDS } from '../engine/core/types';
import { useAppState } from './app-context';
import { MiniBoard } from './board/MiniBoard';
import { focusBoard, focusOnce } from './keyboard';
import { useText } from './text/translate';

export function ChooseGameScreen(): ReactElement {
  const t = useText('dialogs');
  const matches = useAppState((state) => state.play.matches);
  // Following a link removes it from the page, so the board takes over the focus.
  useEffect(() => () => void requestAnimationFrame(focusBoard), []);
  return (
    <main className="page">
      <h2 tabIndex={-1} ref={focusOnce}>
        {t('games.title')}
      </h2>
      <div className="cards">
        {GAME_IDS.map((id) => (
          <a key={id} className="box" href={makeLink({ kind: 'resume', place: 'play', id })}>
            <MiniBoard game={id} position={matches[id].board} />
            <b>{t(`game.${id}`)}</b>
            <span>{t(`games.${id}`)}</span>
          </a>
        ))}
      </div>
    </main>
  );
}
