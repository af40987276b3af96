import { parseJson } from '../engine/records/saved-text';
import { GAME_IDS, type GameId } from '../engine/core/types';
import type { WebStorage } from './web-storage';

const KEY = 'settings';
const VERSION = 1;

export const LANGUAGES = ['en', 'nl', 'vi'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Settings {
  /** Null follows the browser. */
  readonly language: Language | null;
  readonly sound: boolean;
  readonly showTargets: boolean;
  readonly functionKeys: boolean;
  readonly splitKeys: boolean;
  readonly lastGame: GameId;
  /** Each as `game/id`. */
  readonly solvedPuzzles: readonly string[];
  /** Each as `game/lesson/exercise`. */
  readonly solvedExercises: readonly string[];
  /** For each puzzle that is to come back, how many others are to be solved first. */
  readonly missedPuzzles: Readonly<Record<string, number>>;
  /** The opponents that the user has beaten, each as `game/side/opponent`. */
  readonly wins: readonly string[];
  /** The workshop's rules as they were left, and its named sets: each the text of a rules file. */
  readonly draftRules: string;
  readonly ruleSets: readonly string[];
}

export const USUAL_SETTINGS: Settings = {
  language: null,
  sound: true,
  showTargets: true,
  functionKeys: true,
  splitKeys: true,
  lastGame: GAME_IDS[0],
  solvedPuzzles: [],
  solvedExercises: [],
  missedPuzzles: {},
  wins: [],
  draftRules: '',
  ruleSets: [],
};

/** These only grow, so what two tabs add is joined. */
const PROGRESS = ['solvedPuzzles', 'solvedExercises', 'wins'] as const;

/** Unchecked; `readSettings` checks each field. Null if the text is damaged. */
export function storedSettings(storage: WebStorage): Record<string, unknown> | null {
  const json = parseJson(storage.get(KEY) ?? '{}');
  return typeof json === 'object' && !Array.isArray(json)
    ? (json as Record<string, unknown> | null)
    : null;
}

/** Writes only the change, which keeps what another tab or a newer version has stored. */
export function writeSettings(storage: WebStorage, change: Partial<Settings>): boolean {
  const stored = storedSettings(storage);
  if (!stored) storage.set(`${KEY}.damaged`, storage.get(KEY) ?? '');
  const joined = PROGRESS.map((name) => [
    name,
    [...new Set([stored?.[name] ?? [], change[name] ?? []].flat())],
  ]);
  return storage.set(
    KEY,
    JSON.stringify({ version: VERSION, ...stored, ...change, ...Object.fromEntries(joined) }),
  );
}
