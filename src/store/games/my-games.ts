// What the list My games reads, and what can be done to its rows.
import { parseJson } from '../../engine/records/saved-text';
import { emptyBin } from '../../storage/database';
import { download, fileName } from '../../storage/download';
import { isReviewOf } from '../../storage/kept-review';
import type { Row } from '../../storage/rows';
import type { App } from '../app';
import { deleteBinnedCollections } from './collections';
import { label, readRow, repositoryOf } from './stored-items';
import { sync } from './catch-up';

export { summariseGame, type GameSummary } from '../../storage/contents';
export { localTime } from '../../storage/date-name';
export { BIN_DAYS } from '../../storage/item';
export { mayBeWiped } from '../../storage/persistence';
export type { Row };

export const FILTERS = ['all', 'saved', 'yourTurn', 'collections', 'bin'] as const;
export type Filter = (typeof FILTERS)[number];

/** Every row, the newest first. */
export async function listRows(app: App): Promise<Row[]> {
  return (await repositoryOf(app)).list();
}

/** The first pages of that list, which come at once however long it is. */
export async function listNewestRows(app: App): Promise<Row[]> {
  return (await repositoryOf(app)).list({ newest: 50 });
}

/** The same for as long as nobody edits what the row stands for. */
export function keyOf({ id, headEdits }: Row): string {
  return JSON.stringify([id, headEdits]);
}

/** Sets of rules are listed in the workshop, and here only while they are in the bin. */
export function passes({ kind, saved, deletedAt, summary }: Row, filter: Filter): boolean {
  if (kind === 'review') return false;
  if (filter === 'bin' || deletedAt) return filter === 'bin' && deletedAt !== undefined;
  if (kind !== 'game' || filter === 'collections') return false;
  if (filter !== 'yourTurn') return filter === 'all' || saved === true;
  const awaits = 'awaits' in summary && summary.awaits;
  return !saved && (awaits === 'yourTurn' || awaits === 'sending');
}

/** Renames a row, or moves it to the bin or back. A board that shows it follows at once. */
export async function changeRow(
  app: App,
  row: Row,
  change: Parameters<typeof label>[2],
): Promise<void> {
  label(app, row, change);
  void sync(app);
  if ('deleted' in change) await binReviews(app, row, change.deleted).catch(console.error);
}

/**
 * A game's reviews go to the bin with its last copy, and come back with any. A game that was
 * reviewed before its end has several.
 */
async function binReviews(app: App, row: Row, deleted: boolean): Promise<void> {
  const repository = await repositoryOf(app);
  const isOf = ({ summary: game }: Row, { summary: review }: Row): boolean =>
    review.kind === 'review' && 'moves' in game && isReviewOf(game, review);
  const reviews = (await repository.list({ kind: 'review' })).filter((one) => isOf(row, one));
  const others = deleted && reviews[0] ? await repository.list({ kind: 'game' }) : [];
  for (const review of reviews)
    if (!others.some((game) => !game.deletedAt && isOf(game, review)))
      label(app, review, { deleted });
}

export async function emptyWholeBin(app: App): Promise<void> {
  await sync(app);
  await emptyBin((await repositoryOf(app)).database, Number.MAX_SAFE_INTEGER);
  await deleteBinnedCollections(app);
}

/** Downloads the row's text as it is stored, but with its present name and without an invitation. */
export async function downloadRow(app: App, row: Row): Promise<void> {
  const { text = '', content } = (await readRow(app, row)) ?? {};
  const { name } = row;
  const { live, ...fields } = (parseJson(text) ?? {}) as { live?: unknown };
  const rewritten =
    (live || (name && content)) && JSON.stringify({ ...fields, ...(name && { name }) }, null, 2);
  const stem = name ?? ((content?.kind !== 'review' && content?.name) || row.changedAt);
  download(
    fileName(stem, row.kind === 'game' ? 'CR' : 'json'),
    rewritten ? `${rewritten}\n` : text,
  );
}
