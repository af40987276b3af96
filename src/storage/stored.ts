// Reads and validates what earlier visits have stored. A first visit does not load this.
import * as v from 'valibot';
import { GAME_IDS } from '../engine/core/types';
import { LANGUAGES, storedSettings, USUAL_SETTINGS, type Settings } from './settings';
import type { WebStorage } from './web-storage';

const Keys = v.array(v.string());

const SETTINGS: { readonly [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  language: v.nullable(v.picklist(LANGUAGES)),
  sound: v.boolean(),
  showTargets: v.boolean(),
  functionKeys: v.boolean(),
  splitKeys: v.boolean(),
  lastGame: v.picklist(GAME_IDS),
  solvedPuzzles: Keys,
  solvedExercises: Keys,
  missedPuzzles: v.record(v.string(), v.number()),
  wins: Keys,
  draftRules: v.string(),
  ruleSets: v.array(v.string()),
};

/** Each field is judged alone, so that one bad value does not reset the rest. */
export function validSettings(stored: Readonly<Record<string, unknown>>): Partial<Settings> {
  const valid = Object.entries(SETTINGS).flatMap(([name, schema]) =>
    v.is(schema, stored[name]) ? [[name, stored[name]]] : [],
  );
  return Object.fromEntries(valid);
}

export function readSettings(storage: WebStorage): Settings {
  return { ...USUAL_SETTINGS, ...validSettings(storedSettings(storage) ?? {}) };
}
