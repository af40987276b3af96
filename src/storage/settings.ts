import * as v from 'valibot';
import { parseJson } from '../engine/records/saved-game';
import { GAME_IDS } from '../engine/types';
import type { Shelf } from './shelf';

const KEY = 'settings';
const VERSION = 1;

export const LANGUAGES = ['en', 'nl', 'vi'] as const;
export type Language = (typeof LANGUAGES)[number];

// Each field falls back alone, so that one bad value does not reset the rest.
const Schema = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  sound: v.fallback(v.boolean(), true),
  showTargets: v.fallback(v.boolean(), true),
  functionKeys: v.fallback(v.boolean(), true),
  splitKeys: v.fallback(v.boolean(), true),
  lastGame: v.fallback(v.picklist(GAME_IDS), GAME_IDS[0]),
  /** Each as `game/id`. */
  solvedPuzzles: v.fallback(v.array(v.string()), []),
  /** The opponents that the user has beaten, each as `game/side/opponent`. */
  wins: v.fallback(v.array(v.string()), []),
});

/** These only grow, so what two tabs add is joined. */
const PROGRESS = ['solvedPuzzles', 'wins'] as const;

export type Settings = Readonly<v.InferOutput<typeof Schema>>;

function parseObject(text: string | null): object | null {
  const json = parseJson(text ?? '{}');
  return typeof json === 'object' && !Array.isArray(json) ? json : null;
}

export function readSettings(shelf: Shelf): Settings {
  return v.parse(Schema, parseObject(shelf.get(KEY)) ?? {});
}

/** Writes only the change, which keeps what another tab or a newer version has stored. */
export function writeSettings(shelf: Shelf, change: Partial<Settings>): boolean {
  const text = shelf.get(KEY);
  const stored = parseObject(text);
  if (text !== null && stored === null) shelf.set(`${KEY}.damaged`, text);
  const before = readSettings(shelf);
  const progress = Object.fromEntries(
    PROGRESS.map((name) => [name, [...new Set([...before[name], ...(change[name] ?? [])])]]),
  );
  return shelf.set(KEY, JSON.stringify({ version: VERSION, ...stored, ...change, ...progress }));
}
