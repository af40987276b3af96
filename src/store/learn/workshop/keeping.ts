import {
  makeRuleFile,
  MAX_RULE_FILE_BYTES,
  parseRuleFile,
  type NamedRuleSet,
} from '../../../engine/cat-and-mouse/rule-file';
import { fail } from '../../../engine/result';
import { download, fileName } from '../../../storage/files';
import { showNotice } from '../../actions';
import type { App } from '../../store';
import { openRead } from './design';

export function downloadSet({ services }: App, set: NamedRuleSet): void {
  const words = set.name.match(/[\p{L}\p{M}\p{N}]+/gu);
  download(
    words ? `${words.join('-')}.json` : fileName(services.date(), 'json'),
    makeRuleFile(set),
  );
}

export async function openFile({ update }: App, file: Blob): Promise<void> {
  if (file.size > MAX_RULE_FILE_BYTES) return update(openRead(fail({ code: 'notRules' })));
  try {
    const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
    update(openRead(parseRuleFile(legacyHookDecode(new Uint8Array(await file.arrayBuffer())))));
  } catch (error) {
    console.error(error);
    update(showNotice({ kind: 'loadFailed' }));
  }
}
