import { makeLink } from '../../engine/game-records';
import type { GameId } from '../../engine/core/types';
import { DAY_MS, makeDay, type DayResult } from '../../store/learn/daily';
import type { Day } from '../../store/learn/state';
import { sentences } from '../text/phrases';
import type { Translate } from '../text/translate';

export function dayText(t: Translate, day: Day, style: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString(t.language, { ...style, timeZone: 'UTC' });
}

export function dayResultText(t: Translate<'learn'>, { slips, hints, streak }: DayResult): string {
  return sentences(
    slips + hints === 0 && t('daily.clean'),
    slips > 0 && t('daily.slips', { count: slips }),
    hints > 0 && t('daily.hints', { count: hints }),
    streak > 0 && t('daily.streak', { count: streak }),
  );
}

/** The result as a message for a friend. It gives no move away, and links to the same puzzle. */
export function sharedText(
  t: Translate<'learn'>,
  game: GameId,
  day: Day,
  result: DayResult,
  pageAddress: string,
): string {
  const date = dayText(t, day, { dateStyle: 'long' });
  return [
    t('daily.shared', { game: t(`game.${game}`), date }),
    dayResultText(t, result),
    new URL(makeLink({ kind: 'puzzle', id: game, puzzle: makeDay(day) }), pageAddress).href,
  ].join('\n');
}
