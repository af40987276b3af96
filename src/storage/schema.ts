// Checks what comes from outside this tab's memory: from web storage, or from a backup.
import * as v from 'valibot';
import { GAME_IDS } from '../engine/core/types';
import { parseJson } from '../engine/records/saved-text';
import type { Achievement, Item } from './item';
import { LANGUAGES, type Settings } from './settings';
import { SHOWN, type Shown, type Stores } from './shown';

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Edits = v.record(Id, v.pipe(v.number(), v.integer(), v.minValue(1)));

export const ItemSchema: v.GenericSchema<unknown, Item> = v.object({
  id: Id,
  kind: v.picklist(['game', 'review', 'rules']),
  versions: v.array(
    v.object({ edits: Edits, text: v.string(), changedAt: Time, saved: v.optional(v.boolean()) }),
  ),
  labels: v.array(
    v.object({
      edits: Edits,
      at: Time,
      name: v.optional(v.string()),
      deleted: v.optional(v.boolean()),
    }),
  ),
});

export const AchievementSchema: v.GenericSchema<unknown, Achievement> = v.object({
  key: Id,
  value: v.number(),
  at: Time,
});

export const ChangesSchema = v.object({
  items: v.optional(v.array(ItemSchema)),
  achievements: v.optional(v.array(AchievementSchema)),
});

const ShownSchema = v.object({
  revision: v.object({ id: Id, edits: Edits, changedAt: Time, saved: v.optional(v.boolean()) }),
  text: v.optional(v.string()),
});

/** What a slot showed last: in this tab, or else in any. */
export function readShown({ tab, device }: Stores, slot: string): Shown | undefined {
  return [tab, device]
    .map((storage) => v.safeParse(ShownSchema, parseJson(storage.get(SHOWN + slot) ?? '')))
    .find((parsed) => parsed.success)?.output;
}

const SETTINGS: { readonly [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  language: v.nullable(v.picklist(LANGUAGES)),
  sound: v.boolean(),
  showTargets: v.boolean(),
  functionKeys: v.boolean(),
  splitKeys: v.boolean(),
  lastGame: v.picklist(GAME_IDS),
};

/** Each field is judged alone, so that one bad value does not reset the rest. */
export function validSettings(stored: Readonly<Record<string, unknown>> | null): Partial<Settings> {
  const valid = Object.entries(SETTINGS).filter(([name, schema]) => v.is(schema, stored?.[name]));
  return Object.fromEntries(valid.map(([name]) => [name, stored?.[name]]));
}
