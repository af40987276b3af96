// The puzzle of the day: which day it is, how each day went, and the streak.
import type { GameId } from '../../engine/core/types';
import { nothing } from '../actions';
import { achieve } from '../storing';
import type { Achievements, Action } from '../state';
import type { Day } from './state';

export const DAY_MS = 86_400_000;
/** The puzzle id that stands for whichever day it is. */
export const TODAY = 'today';

/** The day on the device's own calendar, so that a new puzzle comes at local midnight. */
export function dayAt(time: number): Day {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** The id of a day's puzzle, such as `2026-03-01`. */
export function makeDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The day that a puzzle id names. Tomorrow is allowed, as a friend further east is there already. */
export function parseDay(id: string, today: Day): Day | undefined {
  if (id === TODAY) return today;
  const day = Date.parse(id) / DAY_MS;
  return day >= 0 && day <= today + 1 && makeDay(day) === id ? day : undefined;
}

type Fact = 'solved' | 'onTime' | 'slip' | 'hint';

function keyOf(game: GameId, day: Day, fact: Fact): string {
  return `daily/${game}/${makeDay(day)}/${fact}`;
}

/** How the first solving of a day's puzzle went, or has gone so far. */
export interface DayResult {
  readonly isSolved: boolean;
  readonly slips: number;
  /** The number of moves that a hint has shown. */
  readonly hints: number;
  /** The days in a row, up to and including this one, whose puzzle was solved on the day. */
  readonly streak: number;
}

export function resultOn(progress: Achievements, game: GameId, day: Day): DayResult {
  const count = (fact: Fact, on = day): number => progress[keyOf(game, on, fact)]?.value ?? 0;
  let streak = 0;
  while (count('onTime', day - streak) > 0) streak++;
  return { isSolved: count('solved') > 0, slips: count('slip'), hints: count('hint'), streak };
}

/** The streak that is alive: yesterday's still counts until today is over. */
export function streakOn(progress: Achievements, game: GameId, today: Day): number {
  return resultOn(progress, game, today).streak || resultOn(progress, game, today - 1).streak;
}

/** Records facts about a day, unless its puzzle is solved: only the first result counts. */
function record(day: Day, ...facts: Fact[]): Action {
  return (state, context) => {
    const { game, achievements } = state;
    const counts = facts
      .map((fact) => keyOf(game, day, fact))
      .map((key) => [key, (achievements[key]?.value ?? 0) + 1]);
    const { isSolved } = resultOn(achievements, game, day);
    return (isSolved ? nothing : achieve(Object.fromEntries(counts)))(state, context);
  };
}

export function missDaily(day: Day, how: 'slip' | 'hint'): Action {
  return record(day, how);
}

/** `openedOn` decides about the streak, so that a puzzle which takes until after midnight counts. */
export function solveDaily(day: Day, openedOn: Day): Action {
  return openedOn <= day ? record(day, 'solved', 'onTime') : record(day, 'solved');
}
