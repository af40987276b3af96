// Downloads and opens cards or a script as a file.
import { isScript, type NamedDesign } from '../../engine/cat-and-mouse/workshop/design';
import { readDesignFile } from '../../engine/cat-and-mouse/workshop/design-file';
import { makeRuleFile } from '../../engine/cat-and-mouse/workshop/rule-file';
import { download, fileName } from '../../storage/download';
import type { App } from '../app';
import { goTo } from '../navigation';
import { bytesOf, markFiles, ZIP_FILE } from './class-files';
import { takeIn } from './open-workshop';

export function downloadSet({ services }: App, set: NamedDesign): void {
  const words = set.name.match(/[\p{L}\p{M}\p{N}]+/gu);
  const [extension, text] = isScript(set) ? ['js', set.code] : ['json', makeRuleFile(set)];
  download(words ? `${words.join('-')}.${extension}` : fileName(services.date(), extension), text);
}

/** One file is opened to work on. Several, or a zip, are marked as a class. */
export async function openFiles(app: App, files: readonly File[]): Promise<void> {
  const [file] = files;
  if (files.length > 1 || ZIP_FILE.test(file.name)) return markFiles(app, files);
  await goTo(app, async () => takeIn(app, readDesignFile(file.name, await bytesOf(file))));
}
