// Keeping sets of rules: by name on the device, and as files.
import {
  makeRuleFile,
  MAX_RULE_FILE_BYTES,
  parseRuleFile,
  type NamedRuleSet,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import { fail } from '../../engine/core/result';
import { download, fileName } from '../../storage/download';
import { readSettings } from '../../storage/stored';
import { changeSettings } from '../actions';
import type { App } from '../app';
import { load } from '../loading';
import { openRead } from './design';

/** Restoring a backup can bring in a second set of the same name, which then gets a number. */
function byName(texts: readonly string[]): Map<string, string> {
  const named = new Map<string, string>();
  for (const text of texts) {
    const read = parseRuleFile(text);
    const name = read.ok ? read.value.name : text;
    let unique = name;
    for (let number = 2; named.has(unique); number++) unique = `${name} (${number})`;
    named.set(unique, text);
  }
  return named;
}

/** The named sets among the stored texts. One that cannot be read stays stored, but is not shown. */
export function keptSets(texts: readonly string[]): NamedRuleSet[] {
  return [...byName(texts)].flatMap(([name, text]) => {
    const read = parseRuleFile(text);
    return read.ok ? { ...read.value, name } : [];
  });
}

/** Keeps `set` under `name`, in place of any that has it; null deletes. */
export function storeSet(app: App, name: string, set: NamedRuleSet | null): void {
  // Another tab may have kept sets since this one started, and a full storage may lack some of ours.
  const sets = new Map([
    ...byName(app.store.getState().settings.ruleSets),
    ...byName(readSettings(app.services.storage).ruleSets),
  ]);
  if (set) sets.set(name, makeRuleFile({ ...set, name }));
  else sets.delete(name);
  app.update(changeSettings({ ruleSets: [...sets.values()] }));
}

export function downloadSet({ services }: App, set: NamedRuleSet): void {
  const words = set.name.match(/[\p{L}\p{M}\p{N}]+/gu);
  download(
    words ? `${words.join('-')}.json` : fileName(services.date(), 'json'),
    makeRuleFile(set),
  );
}

export async function openFile(app: App, file: Blob): Promise<void> {
  if (file.size > MAX_RULE_FILE_BYTES) return app.update(openRead(fail({ code: 'notRules' })));
  const text = await load(app, 'rule file', async () => {
    const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
    return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  });
  if (text !== undefined) app.update(openRead(parseRuleFile(text)));
}
