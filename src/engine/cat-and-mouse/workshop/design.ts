// A design is a player's own cats: a set of rule cards, or a script.
import * as v from 'valibot';
import { parseJson } from '../../records/saved-text';
import { makeRuleFile, makeRuleText, parseRuleFile } from './rule-file';
import type { RuleSet } from './rule-set';

/** JavaScript that defines `chooseMove`. */
export interface Script {
  readonly code: string;
}

export type Design = RuleSet | Script;
export type NamedDesign = Design & { readonly name: string };

export function isScript(design: Design): design is Script {
  return 'code' in design;
}

/** A text that two designs share if only their names differ. */
export function designKey(design: Design): string {
  return isScript(design) ? `code ${design.code}` : makeRuleText(design);
}

const SCRIPT_HEADER = { format: 'cat-and-mouse-script', version: 1 } as const;
const StoredScript = v.object({
  format: v.literal(SCRIPT_HEADER.format),
  version: v.literal(SCRIPT_HEADER.version),
  name: v.string(),
  code: v.string(),
});

/** The text in which a design is stored and backed up. */
export function makeDesignText(design: NamedDesign): string {
  if (!isScript(design)) return makeRuleFile(design);
  return JSON.stringify({ ...SCRIPT_HEADER, name: design.name, code: design.code });
}

export function parseDesignText(text: string): NamedDesign | null {
  const json = parseJson(text);
  if (v.is(StoredScript, json)) return { name: json.name, code: json.code };
  const set = parseRuleFile(text);
  return set.ok ? set.value : null;
}
