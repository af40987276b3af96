// A script in a link: its UTF-8, compressed by zlib, in base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { strToU8, unzlibSync, zlibSync } from 'fflate';
import { fail, type Result } from '../../core/result';
import type { NamedDesign } from './design';
import { readScript } from './design-file';
import { MAX_FILE_BYTES, type RuleProblem } from './rule-file';

export function makeScriptText(code: string): string {
  return toBase64url(zlibSync(strToU8(code)));
}

export function parseScriptText(text: string, name = ''): Result<NamedDesign, RuleProblem> {
  if (text.length > 2 * MAX_FILE_BYTES) return fail({ code: 'tooLong' });
  try {
    // Unpacking fills no more than this, which is enough to see that a script is too long.
    const out = new Uint8Array(MAX_FILE_BYTES + 1);
    return readScript(name, unzlibSync(fromBase64url(text), { out }));
  } catch {
    return fail({ code: 'notScript' });
  }
}
