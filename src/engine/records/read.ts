import { GAMES } from '../games';
import { fail, ok } from '../result';
import { GAME_IDS } from '../types';
import type { Formats, Reader, RecordEntry, Source } from './format';
import { readMoveLists } from './move-list';
import type { Problem } from './problem';
import { parseSavedGame } from './saved-game';
import { decodeText } from './text';

/** A file's bytes, or pasted text. */
export type Input = Uint8Array | string;

export const MAX_INPUT_BYTES = 20 * 1024 * 1024;
const TOO_LARGE: Problem = { code: 'tooLarge', text: '20 MB' };

const JSON_START = /\{\s{0,99}"\w{1,40}"\s{0,9}:|^\{\s{0,99}"?\w{0,40}"?$/;

const SAVED_GAME: Reader = {
  find: ({ text }) => text.search(JSON_START),
  read({ text }) {
    const saved = parseSavedGame(text.slice(text.search(JSON_START), text.lastIndexOf('}') + 1));
    if (!saved.ok) return [saved];
    return [ok({ game: saved.value.game, tags: saved.value.tags, saved: saved.value })];
  },
};

function readAnyFormat(input: Input, formats: readonly Formats[]): Iterable<RecordEntry> {
  let text = typeof input === 'string' ? input : decodeText(input);
  // DOS ends a text file with Ctrl+Z.
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  const bytes = typeof input === 'string' ? new Uint8Array() : input;
  const source: Source = { bytes, text, alongside: [], reached: () => {} };
  // The format whose mark comes first wins, since a name or a comment may hold another's.
  const [found] = [...formats.flatMap(({ readers }) => readers), SAVED_GAME]
    .map((reader) => ({ reader, at: reader.find(source) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return found ? found.reader.read(source) : readMoveLists(source, formats);
}

function isTooLarge(input: Input): boolean {
  if (input.length > MAX_INPUT_BYTES) return true;
  return typeof input === 'string' && new TextEncoder().encode(input).length > MAX_INPUT_BYTES;
}

function* streamRecords(input: Input, formats: readonly Formats[]): Generator<RecordEntry> {
  if (isTooLarge(input)) return yield fail(TOO_LARGE);
  let game = 0;
  for (const entry of readAnyFormat(input, formats)) {
    game++;
    yield entry.ok ? entry : fail({ ...entry.error, game });
  }
  if (game === 0) yield fail({ code: 'noGames' });
}

/**
 * Recognises the format, and gives each game as it is read: at least one entry. One bad game does
 * not hide the others. A problem with no `game` is about the whole input, and comes alone.
 */
export async function readRecords([input]: readonly Input[]): Promise<Iterable<RecordEntry>> {
  return streamRecords(input, await Promise.all(GAME_IDS.map((id) => GAMES[id].loadFormats())));
}
