// One file with all games and settings. docs/formats.md describes it.
import * as v from 'valibot';
import type { Problem } from '../engine/core/problem';
import { parseJson } from '../engine/records/saved-text';
import { fail, ok, type Result } from '../engine/core/result';
import type { Entry } from './autosave';
import type { Settings } from './settings';

const FORMAT = 'cat-and-mouse-backup';
const VERSION = 1;
/** Some hundred thousand games. */
export const MAX_BACKUP_BYTES: number = 100 * 1024 * 1024;

export interface Backup {
  readonly saved: readonly Entry[];
  readonly recent: readonly Entry[];
  /** Unchecked. */
  readonly settings: Readonly<Record<string, unknown>>;
}

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Entries = v.array(
  v.object({ id: v.pipe(v.string(), v.regex(/^\S{1,100}$/)), text: v.string() }),
);
const Body = v.object({
  saved: Entries,
  recent: Entries,
  settings: v.record(v.string(), v.unknown()),
});

/** Each game stays the text that it is, so one that cannot be read today is kept too. */
export function makeBackup(backup: Backup): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 1)}\n`;
}

/** The start of a file is enough. */
export function isBackup(start: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(start);
}

export function parseBackup(text: string): Result<Backup, Problem> {
  const json = parseJson(text.trim());
  if (!v.is(Header, json)) return fail({ code: 'damagedSave', text: 'JSON' });
  if (json.version > VERSION) return fail({ code: 'newerVersion', text: String(json.version) });
  const body = v.safeParse(Body, json, { abortEarly: true });
  if (body.success) return ok(body.output);
  return fail({ code: 'damagedSave', text: v.getDotPath(body.issues[0]) ?? 'JSON' });
}

function joined(own: unknown, other: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other))
    return [...new Map([...own, ...other].map((item) => [JSON.stringify(item), item])).values()];
  if (own && other && typeof own === 'object' && typeof other === 'object')
    return { ...other, ...own };
  return own === undefined ? other : own;
}

/** What `other` adds: lists and tables are joined, and a choice made on this device stands. */
export function mergeSettings(own: Partial<Settings>, other: Partial<Settings>): Partial<Settings> {
  const names = (Object.keys(other) as (keyof Settings)[]).filter((name) => name !== 'lastGame');
  return Object.fromEntries(names.map((name) => [name, joined(own[name], other[name])]));
}
