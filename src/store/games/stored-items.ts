// Reads and changes the items of My games, whether or not a place has them open.
import { contains, idFromContent, kindOf, makeContent, summarise } from '../../storage/contents';
import type { Content } from '../../storage/contents';
import { isDateName } from '../../storage/date-name';
import { edited, itemOf, newRevision, type ItemRef } from '../../storage/item';
import { descends } from '../../storage/merge';
import type { Repository } from '../../storage/repository';
import { labelled, rowFor, rowsOf, type FullRow, type Row } from '../../storage/rows';
import type { App } from '../app';
import { flushTyping, storeChanges } from '../storing';

/** The repository, with all that this tab has changed so far. */
export function repositoryOf(app: App): Promise<Repository> {
  app.update(flushTyping);
  return app.services.repository();
}

/** The rows of an item that are not in the bin, the latest first. */
export async function liveRows(app: App, id: string): Promise<FullRow[]> {
  return (await (await repositoryOf(app)).read(id)).filter(({ row }) => !row.deletedAt);
}

/** The row in which a version goes on. It may be in the bin. */
export async function readRow(app: App, { id, edits }: ItemRef): Promise<FullRow | undefined> {
  return rowFor(await (await repositoryOf(app)).read(id), edits);
}

/** Whether a stored version has gone to the bin, or is gone for good. It reads no text. */
export async function isDeleted(app: App, { id, edits }: ItemRef): Promise<boolean> {
  const rows = await (await repositoryOf(app)).list({ id });
  return !rows.some((row) => !row.deletedAt && descends(row.edits, edits));
}

/** Renames a row, or moves it to the bin or back. */
export function label(app: App, row: Row, change: Parameters<typeof labelled>[1]): void {
  app.update(storeChanges({ items: [labelled(row, change, app.services.date())] }));
}

/** A row outside the bin that holds exactly this, under whichever id. */
export async function findEqual(
  app: App,
  content: Content,
  onlySaves = false,
): Promise<FullRow | undefined> {
  const summary = summarise(content);
  const wanted = JSON.stringify(summary);
  const rows = await (await repositoryOf(app)).list({ kind: kindOf(content) });
  for (const row of rows) {
    if (row.deletedAt || (onlySaves && !row.saved) || JSON.stringify(row.summary) !== wanted)
      continue;
    const full = await readRow(app, row);
    if (full && contains(full.content, content) && contains(content, full.content)) return full;
  }
  return undefined;
}

/** The row that this content became when it arrived before, with whatever was added to it since. */
export async function findArrived(app: App, content: Content): Promise<FullRow | undefined> {
  const rows = await liveRows(app, idFromContent(content));
  return rows.find((full) => contains(full.content, content));
}

/** Stores content as a new item, or as one more version of the item `id`. */
export function addItem(app: App, content: Content, saved = false, id?: string): FullRow {
  const { newId, date } = app.services;
  const first = edited(newRevision(id ?? idFromContent(content)), newId, date());
  const name = 'savedAt' in content && !isDateName(content.name) && content.name;
  const item = {
    ...itemOf(kindOf(content), { ...first, saved }, makeContent(content)),
    labels: name ? [{ name, edits: first.edits, at: first.changedAt }] : [],
  };
  app.update(storeChanges({ items: [item] }));
  return rowsOf(item)[0];
}

/** What arrives by link, file or paste is a new item, unless the same one is there already. */
export async function arrive(app: App, content: Content, saved = false): Promise<FullRow> {
  const known = saved ? undefined : await findArrived(app, content);
  return known ?? (await findEqual(app, content)) ?? addItem(app, content, saved);
}
