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
}

export const USUAL_SETTINGS: Settings = {
  language: null,
  sound: true,
  showTargets: true,
  functionKeys: true,
  splitKeys: true,
  lastGame: GAME_IDS[0],
};

/** The stored settings, which `validSettings` has yet to check. Null if the text is damaged. */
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
  return storage.set(KEY, JSON.stringify({ version: VERSION, ...stored, ...change }));
}

export function removeSettings(storage: WebStorage, names: readonly string[]): void {
  const kept = Object.entries(storedSettings(storage) ?? {}).filter(
    ([key]) => !names.includes(key),
  );
  storage.set(KEY, JSON.stringify(Object.fromEntries(kept)));
}
