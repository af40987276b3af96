import { useCallback, type ReactElement } from 'react';
import { makeLink } from '../../engine/game-records';
import { lastPosition } from '../../engine/games';
import type { App } from '../../store/app';
import { daysUntilDue, readMistakes } from '../../store/learn/mistakes';
import { useApp, useAppState } from '../app-context';
import { MiniBoard } from '../board/MiniBoard';
import { useStored } from '../games/use-stored';
import { useText } from '../text/translate';

/** The card that leads to the next of the user's own mistakes. It shows once a review has found one. */
export function MyMistakes(): ReactElement | null {
  const t = useText('learn');
  const { services } = useApp();
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  const mistakes = useStored(useCallback((app: App) => readMistakes(app, game), [game]));
  if (mistakes?.[0]?.exercise.game.setup.game !== game) return null;

  const waits = mistakes.map((one) => daysUntilDue(progress, one, services.date()));
  const soonest = Math.min(...waits);
  const due = waits.filter((days) => days === 0).length;
  const { exercise } = mistakes[waits.indexOf(soonest)];
  const state =
    due > 0
      ? t('mistakes.due', { count: due })
      : t(soonest === Infinity ? 'mistakes.allCleared' : 'mistakes.waiting', { count: soonest });
  return (
    <a className="door box" href={makeLink({ kind: 'puzzle', id: game, puzzle: exercise.id })}>
      <span className="door-picture" aria-hidden="true">
        <MiniBoard game={game} position={lastPosition(exercise.game)} />
      </span>
      <b>{t('mistakes')}</b> <small>{state}</small>
    </a>
  );
}
