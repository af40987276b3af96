// Takes in what is pasted, picked or dropped: games, backups and links.
import { tooLarge, type Input } from '../../engine/records/format';
import type { Link } from '../../engine/records/link';
import { gameAt, type ListedGame } from '../../engine/records/listing';
import { parseMoves, parseLink } from '../../engine/game-records';
import { MAX_BACKUP_BYTES, type Imported } from '../../worker/protocol';
import { follow, goTo } from '../navigation';
import { adoptSettings, askReader, type Listener } from './backup-requests';
import { sync } from './catch-up';
import { openSavedGame } from './open-item';
import type { App } from '../app';

/** More than a chat's worth is a file of games. */
const MAX_CHAT_LENGTH = 50_000;

export type FileOrText = File | string;

export type { Imported };

/** Opens a game that was read. One that is `listed` among many is only looked at, not stored. */
export async function openFound(app: App, found: ListedGame, listed = false): Promise<void> {
  const { setup, tags, tree, saved } = found;
  const moves = parseMoves(setup, found.moves);
  if (!moves.ok) return;
  await goTo(app, async () => {
    if (saved) return openSavedGame(app, saved);
    const { openRecord } = await import('./open-in-analyse');
    return openRecord(app, { game: { setup, moves: moves.value }, tags, tree }, listed);
  });
}

/**
 * An installed app has no address bar, so a link that is more than a record is followed from here.
 * Of a chat with the links of one game by link, that is the last.
 */
function linkToFollow(text: string): Link | null {
  const hashes = text.length > MAX_CHAT_LENGTH ? [] : (text.match(/#\/[^\s<>"“”*[\]()]+/g) ?? []);
  const aims = new Map<string, Link>();
  for (const hash of hashes) {
    const link = parseLink(hash.replaceAll('&amp;', '&'));
    if (!link.ok) return null;
    aims.set((link.value.kind === 'game' && link.value.friend) || hash, link.value);
  }
  const [link] = aims.values();
  if (aims.size !== 1 || ['last', 'games', 'resume'].includes(link.kind)) return null;
  return link.kind !== 'game' || link.friend ? link : null;
}

const sizeOf = (source: FileOrText): number =>
  typeof source === 'string' ? source.length : source.size;
const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function readAll(
  app: App,
  sources: readonly FileOrText[],
  listener: Listener,
): Promise<Imported> {
  // Refused before any of it is in memory.
  if (sources.reduce((sum, source) => sum + sizeOf(source), 0) > MAX_BACKUP_BYTES)
    return { problem: tooLarge(MAX_BACKUP_BYTES) };
  const inputs: Input[] = [];
  for (const source of sources)
    inputs.push(
      typeof source === 'string'
        ? { content: source }
        : { name: source.name, content: await bytesOf(source) },
    );
  // A backup is merged with the database, so that has to be up to date.
  await sync(app);
  const read = await askReader(app, { kind: 'read', inputs }, listener);
  if (read.settings) adoptSettings(app, read.settings);
  if (read.restored) await sync(app);
  return read;
}

/**
 * Files that come together are one list, in the order of their names. The result is empty if a
 * single game or a link has been opened. Rejects when aborted.
 */
export async function importAll(
  app: App,
  sources: readonly FileOrText[],
  listener: Listener,
): Promise<Imported> {
  const link = typeof sources[0] === 'string' && linkToFollow(sources[0]);
  if (link) return follow(app, link).then(() => ({}));

  const fileNameOf = (source: FileOrText): string =>
    typeof source === 'string' ? '' : source.name;
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const sorted = sources.toSorted((a, b) => byName(fileNameOf(a), fileNameOf(b)));
  const read = await readAll(app, sorted, listener);
  // Opening a game closes the dialog, and with it what there is to say of other files.
  if (read.list?.setups.length !== 1 || read.list.unread[0] || read.restored || read.badBackup)
    return read;
  const only = gameAt(read.list, 0);
  if (!only.ok) return { problem: only.error };
  await openFound(app, only.value);
  return {};
}
