// The one merge. Each function gives the same result in any order, and when it is applied twice.
import type { Achievement, Changes, Edits, Item, Label, Version } from './item';

/** Whether `later` was made from `earlier`, or is the same version. */
export function descends(later: Edits, earlier: Edits): boolean {
  return Object.entries(earlier).every(([writer, count]) => (later[writer] ?? 0) >= count);
}

export function sameEdits(a: Edits, b: Edits): boolean {
  return descends(a, b) && descends(b, a);
}

/** The edits of a version that descends from all of these. */
export function joinEdits(all: readonly Edits[]): Edits {
  const entries = all.flatMap((edits) => Object.entries(edits));
  return Object.fromEntries(entries.sort((a, b) => a[1] - b[1]));
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function editsKey(edits: Edits): string {
  return Object.entries(edits).map(String).sort().join(' ');
}

/** The latest first. Ties go by content, so that every device has the same order. */
function compareVersions(a: Version, b: Version): number {
  return (
    b.changedAt - a.changedAt ||
    compareText(editsKey(a.edits), editsKey(b.edits)) ||
    compareText(a.text, b.text)
  );
}

function labelKey({ at, name, deleted, edits }: Label): string {
  return JSON.stringify([name, deleted, at, editsKey(edits)]);
}

/** Keeps each version that no other descends from, and every label. */
export function mergeItems(first: Item, ...others: readonly Item[]): Item {
  const all = [first, ...others];
  const versions = all
    .flatMap((item) => item.versions)
    .sort(compareVersions)
    .filter(({ edits }, index, sorted) =>
      sorted.every(
        (other, at) =>
          !descends(other.edits, edits) || (at >= index && descends(edits, other.edits)),
      ),
    );
  const byKey = new Map(all.flatMap(({ labels }) => labels.map((one) => [labelKey(one), one])));
  const labels = [...byKey]
    .sort(([keyA, a], [keyB, b]) => b.at - a.at || compareText(keyA, keyB))
    .map(([, label]) => label);
  return { id: first.id, kind: first.kind, versions, labels };
}

export function mergeAchievements(a: Achievement, b: Achievement): Achievement {
  return (a.at - b.at || a.value - b.value) >= 0 ? a : b;
}

function mergeBy<T>(
  values: readonly T[],
  keyOf: (value: T) => string,
  merge: (a: T, b: T) => T,
): T[] {
  const merged = new Map<string, T>();
  for (const value of values) {
    const known = merged.get(keyOf(value));
    merged.set(keyOf(value), known ? merge(known, value) : value);
  }
  return [...merged.values()];
}

/** Joins changes so that each item and each achievement occurs once. */
export function mergeChanges(all: readonly Changes[]): Required<Changes> {
  const items = all.flatMap((changes) => changes.items ?? []);
  const achievements = all.flatMap((changes) => changes.achievements ?? []);
  return {
    items: mergeBy(items, ({ id }) => id, mergeItems),
    achievements: mergeBy(achievements, ({ key }) => key, mergeAchievements),
  };
}
