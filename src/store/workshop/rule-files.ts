// Downloads and opens a set of rules as a file.
import {
  makeRuleFile,
  MAX_RULE_FILE_BYTES,
  parseRuleFile,
  type NamedRuleSet,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import { download, fileName } from '../../storage/download';
import type { App } from '../app';
import { goTo } from '../navigation';
import { showProblem } from './design';
import { takeIn } from './opening';

export function downloadSet({ services }: App, set: NamedRuleSet): void {
  const words = set.name.match(/[\p{L}\p{M}\p{N}]+/gu);
  download(
    words ? `${words.join('-')}.json` : fileName(services.date(), 'json'),
    makeRuleFile(set),
  );
}

export async function openFile(app: App, file: Blob): Promise<void> {
  if (file.size > MAX_RULE_FILE_BYTES) return app.update(showProblem({ code: 'notRules' }));
  await goTo(app, async () => {
    const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
    return takeIn(app, parseRuleFile(legacyHookDecode(new Uint8Array(await file.arrayBuffer()))));
  });
}
