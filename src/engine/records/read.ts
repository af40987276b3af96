import { fail, ok, type Result } from '../result';
import { GGF_START, readGgf } from '../reversi/records/ggf';
import { readPgn } from '../reversi/records/pgn';
import { PGN_TAG } from '../reversi/records/pgn-sections';
import { isWthor, readWthor } from '../reversi/records/wthor';
import type { RecordEntry } from './entry';
import { readMoveLists } from './move-list';
import type { Problem } from './problem';
import { parseSavedGame } from './saved-game';
import { decodeText } from './text';

export type { RecordEntry } from './entry';

export const MAX_INPUT_BYTES = 20 * 1024 * 1024;
const TOO_LARGE: Problem = { code: 'tooLarge', text: '20 MB' };

const JSON_START = /\{\s{0,99}"\w{1,40}"\s{0,9}:|^\{\s{0,99}"?\w{0,40}"?$/;

function readSavedGame(text: string): RecordEntry[] {
  const saved = parseSavedGame(text.slice(text.search(JSON_START), text.lastIndexOf('}') + 1));
  if (!saved.ok) return [saved];
  return [ok({ game: saved.value.game, tags: saved.value.tags, saved: saved.value })];
}

/** The format whose mark comes first wins, since a name or a comment may hold another's. */
const MARKED_FORMATS = [
  { mark: JSON_START, read: readSavedGame },
  { mark: GGF_START, read: readGgf },
  { mark: PGN_TAG, read: readPgn },
];

function readAnyFormat(input: Uint8Array | string): Iterable<RecordEntry> {
  if (typeof input !== 'string' && isWthor(input)) return readWthor(input);
  let text = typeof input === 'string' ? input : decodeText(input);
  // DOS ends a text file with Ctrl+Z.
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  const [found] = MARKED_FORMATS.map(({ mark, read }) => ({ read, at: text.search(mark) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return (found?.read ?? readMoveLists)(text);
}

function isTooLarge(input: Uint8Array | string): boolean {
  if (input.length > MAX_INPUT_BYTES) return true;
  return typeof input === 'string' && new TextEncoder().encode(input).length > MAX_INPUT_BYTES;
}

/** Gives each game as it is read. A problem with no `game` is about the whole input, and comes alone. */
export function* streamRecords(input: Uint8Array | string): Generator<RecordEntry> {
  if (isTooLarge(input)) return yield fail(TOO_LARGE);
  let game = 0;
  for (const entry of readAnyFormat(input)) {
    game++;
    yield entry.ok ? entry : fail({ ...entry.error, game });
  }
  if (game === 0) yield fail({ code: 'noGames' });
}

/** Recognises the format, and gives at least one entry. One bad game does not hide the others. */
export function readRecords(input: Uint8Array | string): Result<RecordEntry[], Problem> {
  const entries = [...streamRecords(input)];
  const [first] = entries;
  return !first.ok && first.error.game === undefined ? first : ok(entries);
}
