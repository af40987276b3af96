// Reads what the user imports: it restores the backups among the files, and lists the games.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GAMES } from '../engine/games';
import type { Input, RecordEntry } from '../engine/records/format';
import { listGames, MAX_LISTED_GAMES } from '../engine/records/listing';
import { readRecords } from '../engine/records/read';
import { unpackAll } from '../engine/records/unpack';
import { isBackup, parseBackup, restoreBackup, type Backup } from '../storage/backup';
import { isCollectionFile, readCollectionFile } from '../storage/collection-file';
import { MAX_BACKUP_BYTES, type Imported } from './protocol';

type OnProgress = (fraction: number) => void;

/** The text of a JSON file of the kind that `isWanted` looks for. */
function jsonText({ content }: Input, isWanted: (text: string) => boolean): string | null {
  const decode = (part: typeof content): string =>
    typeof part === 'string' ? part : legacyHookDecode(part);
  if (!decode(content.slice(0, 1000)).trimStart().startsWith('{')) return null;
  const text = decode(content);
  return isWanted(text) ? text : null;
}

/** Restores nothing unless every backup can be read. */
async function restoreAll(texts: readonly string[], onProgress: OnProgress): Promise<Imported> {
  const backups: Backup[] = [];
  for (const text of texts) {
    const backup = parseBackup(text);
    if (!backup.ok) return { badBackup: backup.error };
    backups.push(backup.value);
  }
  const items = backups.flatMap((backup) => backup.items);
  const achievements = backups.flatMap((backup) => backup.achievements);
  return {
    restored: await restoreBackup({ items, achievements }, onProgress).catch(
      () => 'refused' as const,
    ),
    settings: Object.assign({}, ...backups.map((backup) => backup.settings)),
  };
}

/** The games of the app's own collection files, which may be large, and then those of all others. */
async function readGames(
  files: readonly Input[],
  onProgress: OnProgress,
): Promise<Iterable<RecordEntry>> {
  const texts = files.map((file) => jsonText(file, isCollectionFile));
  const others = files.filter((_, index) => texts[index] === null);
  const options = { maxGames: MAX_LISTED_GAMES, onProgress };
  const records = others[0] || !files[0] ? await readRecords(GAMES, others, options) : [];
  return (function* () {
    for (const text of texts) if (text !== null) yield* readCollectionFile(text, onProgress);
    yield* records;
  })();
}

export async function importInputs(
  inputs: readonly Input[],
  onProgress: OnProgress,
): Promise<Imported> {
  const files = await unpackAll(inputs, MAX_BACKUP_BYTES);
  if (!files.ok) return { problem: files.error };
  const texts = files.value.map((file) => jsonText(file, isBackup));
  const backups = texts.filter((text) => text !== null);
  const others = files.value.filter((_, index) => texts[index] === null);
  const restored = backups.length > 0 ? await restoreAll(backups, onProgress) : null;
  if (restored && others.length === 0) return restored;
  const entries = await readGames(others, onProgress);
  const list = listGames(GAMES, entries);
  if (list.ok) return { ...restored, list: list.value };
  // A zip with a backup may hold other things, which nobody meant to be read as games.
  const isZipped = others.every(({ depth }) => depth > 0);
  return restored && isZipped ? restored : { ...restored, problem: list.error };
}
