// Turns an item into what the player sees of it. Where one version holds all of another, the longer
// one stands for both. Where they part, each is a row of its own.
import { contains, parseContent, summarise, type Content, type Summary } from './contents';
import type { Edits, Item, ItemKind, Revision, Version } from './item';
import { descends, joinEdits } from './merge';

/** A line in a list. Its `edits` descend from those of every version that it stands for. */
export interface Row extends Revision {
  readonly kind: ItemKind;
  readonly summary: Summary;
  /** The edits of the one version whose text it has. A label goes to that version. */
  readonly headEdits: Edits;
  /** The name that the player gave it, if any. */
  readonly name?: string;
  /** Set while it is in the bin. */
  readonly deletedAt?: number;
  /** The time of its latest change or label. A new label must be later, whatever the clock says. */
  readonly latest: number;
}

/** A row with what it holds. */
export interface FullRow {
  readonly row: Row;
  readonly text: string;
  /** Null if the text cannot be read. */
  readonly content: Content | null;
  /** The versions that it stands for, starting with the one whose text it has. */
  readonly versions: readonly Version[];
}

export function rowsOf({ id, kind, versions, labels }: Item): FullRow[] {
  const contents = new Map(versions.map((one) => [one, parseContent(kind, one.text)]));
  const contentOf = (version: Version): Content | null => contents.get(version) ?? null;
  const holds = (whole: Version, part: Version): boolean =>
    whole.text === part.text || contains(contentOf(whole), contentOf(part));
  const looks = (version: Version): string => JSON.stringify(summarise(contentOf(version)));
  // A save stays as it was saved, so only an equal save can stand for it.
  const isSameSave = (whole: Version, part: Version): boolean =>
    whole.saved === true && holds(part, whole) && looks(whole) === looks(part);
  // What was deleted does not come back because a later game happens to start like it.
  const wasDeletedBefore = (whole: Version, part: Version): boolean => {
    const last = labels.find(
      (one) => one.deleted !== undefined && descends(whole.edits, one.edits),
    );
    return last?.deleted === true && whole.changedAt < last.at && last.at < part.changedAt;
  };
  const covers = (whole: Version, part: Version): boolean =>
    whole === part ||
    (holds(whole, part) &&
      (!part.saved || isSameSave(whole, part)) &&
      !wasDeletedBefore(whole, part));
  // Of versions that cover each other the latest stands, and that comes first.
  const heads = versions.filter((version, index) =>
    versions.every(
      (other, at) => !covers(other, version) || (at >= index && covers(version, other)),
    ),
  );

  return heads.map((head) => {
    const covered = versions.filter((one) => heads.find((other) => covers(other, one)) === head);
    const edits = joinEdits(covered.map((one) => one.edits));
    const own = labels.filter((label) => descends(edits, label.edits));
    const lastEdit = Math.max(...covered.map((one) => one.changedAt));
    const binning = own.find((label) => label.deleted !== undefined);
    const content = contentOf(head);
    const row: Row = {
      ...{ id, kind, edits, headEdits: head.edits, saved: head.saved, changedAt: head.changedAt },
      summary: summarise(content),
      name: own.find((label) => label.name !== undefined)?.name || undefined,
      deletedAt: binning?.deleted && binning.at > lastEdit ? binning.at : undefined,
      latest: Math.max(lastEdit, own[0]?.at ?? 0),
    };
    const others = covered.filter((one) => one !== head);
    return { row, text: head.text, content, versions: [head, ...others] };
  });
}

/** The row in which the version with these edits goes on, or else the item's latest. */
export function rowFor(rows: readonly FullRow[], edits: Edits): FullRow | undefined {
  return rows.find(({ row }) => descends(row.edits, edits)) ?? rows[0];
}

/** The change that renames a row, or moves it to the bin or back. */
export function labelled(
  row: Row,
  label: { name: string } | { deleted: boolean },
  date: number,
): Item {
  const { id, kind, headEdits: edits, latest } = row;
  return { id, kind, versions: [], labels: [{ ...label, edits, at: Math.max(date, latest + 1) }] };
}
