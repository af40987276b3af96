// The sets of cards and the scripts that are stored on the device.
import { makeDesignText, type NamedDesign } from '../../engine/cat-and-mouse/workshop/design';
import type { Row } from '../../storage/rows';
import type { App } from '../app';
import { label, repositoryOf } from '../games/stored-items';
import { saveSet } from './design';

export interface StoredSet {
  readonly row: Row;
  readonly set: NamedDesign;
}

/** The sets outside the bin, the latest first. A draft that equals a kept set is left out. */
export async function listSets(app: App): Promise<StoredSet[]> {
  const rows = await (await repositoryOf(app)).list({ kind: 'rules' });
  const sets = rows.flatMap((row) =>
    row.summary.kind === 'rules' && !row.deletedAt ? { row, set: row.summary } : [],
  );
  const kept = new Set(sets.filter(({ row }) => row.saved).map(({ set }) => makeDesignText(set)));
  return sets.filter(({ row, set }) => row.saved || !kept.has(makeDesignText(set)));
}

/** Keeps the open set under its name. The set that it replaces, if any, goes to the bin. */
export function keepSet(app: App, replaced?: StoredSet): void {
  app.update(saveSet);
  if (replaced) label(app, replaced.row, { deleted: true });
}
