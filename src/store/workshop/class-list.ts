// Marks a class: has each submission judged, and writes the table.
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { makeCsv, type Mark } from '../../engine/cat-and-mouse/workshop/marks';
import type { Move, Size } from '../../engine/core/types';
import { makeLink } from '../../engine/game-records';
import { usualSetup } from '../../engine/games';
import { download, fileName } from '../../storage/download';
import type { App } from '../app';
import type { Action, Task } from '../state';
import { changeWorkshop } from './change';
import { judgeRequest } from './judging';
import type { ClassList, Submission } from './state';

/** The time for one submission, so that a slow one does not hold up the rest. */
export const LIMIT_SECONDS = 60;

function changeSubmissions(change: (one: Submission, index: number) => Submission): Action {
  return (state) =>
    changeWorkshop(state, ({ classList }) => ({
      classList: classList && { ...classList, submissions: classList.submissions.map(change) },
    }));
}

export function isWaiting({ design, judgement }: Submission): boolean {
  return design !== undefined && judgement === undefined;
}

export const stopMarking: Action = changeSubmissions((one) =>
  isWaiting(one) ? { ...one, judgement: 'cancelled' } : one,
);

export const clearTable: Action = (state) =>
  changeWorkshop(state, () => ({ classList: null, problem: null }));

export function markingTasks({ key, size, submissions }: ClassList): Task[] {
  return submissions.flatMap(({ design, judgement }, index): Task[] => {
    if (!design || judgement) return [];
    const run: Task['run'] = async ({ ask }) => {
      const { verdict } = await ask({
        ...judgeRequest(size, design),
        limitMs: LIMIT_SECONDS * 1000,
      });
      return changeSubmissions((one, at) => (at === index ? { ...one, judgement: verdict } : one));
    };
    return [{ key: `mark ${key} ${index}`, run }];
  });
}

/** The part of an address that replays an escape in Analyse. */
export function escapeLink(size: Size, moves: readonly Move[]): string {
  const game = { setup: usualSetup(catAndMouse.id, size), moves };
  return makeLink({ kind: 'game', place: 'analyse', game });
}

export function downloadMarks({ services }: App, size: Size, marks: readonly Mark[]): void {
  // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
  download(fileName(services.date(), 'csv'), `\ufeff${makeCsv(size, marks)}`);
}
