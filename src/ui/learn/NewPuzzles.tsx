// The overview's entries for the puzzles that are made on the device.
import { useEffect, useState, type ReactElement } from 'react';
import { makeLink } from '../../engine/game-records';
import { DIFFICULTIES } from '../../engine/learn/puzzles';
import { dayAt, resultOn, streakOn, TODAY } from '../../store/learn/daily';
import type { Day } from '../../store/learn/state';
import { countEndless, nextEndless } from '../../store/learn/progress';
import { useApp, useAppState } from '../app-context';
import { Icon } from '../Button';
import { useText } from '../text/translate';
import { dayText } from './daily-text';
import { ShareResult } from './ShareResult';

const DAYS_SHOWN = 7;
const DATE_CHECK_MS = 10_000;

/** The day, which changes if the page stays open past midnight. */
function useToday(): Day {
  const { services } = useApp();
  const [today, setToday] = useState(() => dayAt(services.date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayAt(services.date())), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, [services]);
  return today;
}

/** Today's puzzle as a leaf of a calendar, with the streak and a mark for each of the last days. */
export function DailyPuzzle(): ReactElement {
  const t = useText('learn');
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  const today = useToday();
  const { isSolved } = resultOn(progress, game, today);
  const streak = streakOn(progress, game, today);
  const week = Array.from({ length: DAYS_SHOWN }, (_, index) => today + 1 - DAYS_SHOWN + index);

  return (
    <div className={`daily row box${isSolved ? ' done' : ''}`}>
      <a className="row" href={makeLink({ kind: 'puzzle', id: game, puzzle: TODAY })}>
        <span className="leaf" aria-hidden="true">
          <small>{dayText(t, today, { month: 'short' })}</small>
          <b>{isSolved ? <Icon name="check" /> : dayText(t, today, { day: 'numeric' })}</b>
        </span>
        <span>
          <b>{t('daily')}</b>
          {isSolved && <span className="visually-hidden">, {t('done')}</span>}{' '}
          <small className="aside">
            {streak > 0 ? t('daily.streak', { count: streak }) : t('daily.invite')}
          </small>
          <span className="week" aria-hidden="true">
            {week.map((day) => (
              <i key={day} className={resultOn(progress, game, day).streak > 0 ? 'done' : ''} />
            ))}
          </span>
        </span>
      </a>
      {isSolved && <ShareResult key={`${game} ${today}`} day={today} />}
    </div>
  );
}

export function EndlessPuzzles(): ReactElement {
  const t = useText('learn');
  const game = useAppState((state) => state.game);
  const progress = useAppState((state) => state.achievements);
  return (
    <div className="endless box" role="group" aria-labelledby="endless">
      <h2 id="endless" className="aside">
        {t('endless')}
      </h2>
      {DIFFICULTIES.map((difficulty) => (
        <a
          key={difficulty}
          href={makeLink({
            kind: 'puzzle',
            id: game,
            puzzle: nextEndless(progress, game, difficulty),
          })}
        >
          {t(`puzzle.${difficulty}`)}{' '}
          <small className="aside">
            {t('endless.solved', { count: countEndless(progress, game, difficulty) })}
          </small>
        </a>
      ))}
    </div>
  );
}
