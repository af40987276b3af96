// Has the worker write a backup, and takes in the settings of one that it has restored.
import { download, fileName } from '../../storage/download';
import { validSettings } from '../../storage/schema';
import { storedSettings, type Settings } from '../../storage/settings';
import type { Answers, Request } from '../../worker/protocol';
import { changeSettings } from '../actions';
import type { App } from '../app';
import { repositoryOf } from './stored-items';

export interface Listener {
  readonly signal: AbortSignal;
  readonly onProgress: (fraction: number) => void;
}

export function askReader<R extends Request>(
  app: App,
  request: R,
  { signal, onProgress }: Listener,
): Promise<Answers[R['kind']]> {
  return app.services.reader.ask(request, {
    signal,
    onProgress: (progress) => 'fraction' in progress && onProgress(progress.fraction),
  });
}

/** The settings that the user has chosen on this device. */
function ownSettings({ services }: App): Partial<Settings> {
  return validSettings(storedSettings(services.device));
}

/** Takes over a backup's settings, except where a choice was made on this device. */
export function adoptSettings(app: App, settings: Partial<Settings>): void {
  const own = ownSettings(app);
  const unset = Object.entries(settings).filter(([name]) => !(name in own) && name !== 'lastGame');
  if (unset.length > 0) app.update(changeSettings(Object.fromEntries(unset)));
}

/** Says whether the backup is whole. Rejects when aborted, or if reading the database fails. */
export async function downloadBackup(app: App, listener: Listener): Promise<boolean> {
  const unstored = { ...(await repositoryOf(app)).pending(), settings: ownSettings(app) };
  const { file, isPartial } = await askReader(app, { kind: 'backUp', unstored }, listener);
  download(`cat-and-mouse_${fileName(app.services.date(), 'json')}`, file);
  return !isPartial;
}
