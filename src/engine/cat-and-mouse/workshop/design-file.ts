// Reads the files in which a player hands cats in: a script, or a rules file.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../../core/result';
import type { NamedDesign } from './design';
import { MAX_FILE_BYTES, MAX_NAME_LENGTH, parseRuleFile, type RuleProblem } from './rule-file';

export const SCRIPT_FILE = /\.js$/i;
export const DESIGN_FILE = /\.js(on)?$/i;

export function readScript(name: string, bytes: Uint8Array): Result<NamedDesign, RuleProblem> {
  if (bytes.length > MAX_FILE_BYTES) return fail({ code: 'tooLong' });
  const code = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  if (code.includes('\0')) return fail({ code: 'notScript' });
  return ok({ name: [...name].slice(0, MAX_NAME_LENGTH).join(''), code });
}

export function readRules(bytes: Uint8Array): Result<NamedDesign, RuleProblem> {
  if (bytes.length > MAX_FILE_BYTES) return fail({ code: 'tooLong' });
  return parseRuleFile(legacyHookDecode(bytes));
}

/** A script is told by its file's name, and takes its own name from that. */
export function readDesignFile(name: string, bytes: Uint8Array): Result<NamedDesign, RuleProblem> {
  return SCRIPT_FILE.test(name)
    ? readScript(name.replace(SCRIPT_FILE, ''), bytes)
    : readRules(bytes);
}
