import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GAMES } from '../games';
import { fail, ok, type Result } from '../result';
import { GAME_IDS } from '../types';
import {
  MAX_INPUT_BYTES,
  type Formats,
  type Input,
  type Reader,
  type RecordEntry,
  type Source,
} from './format';
import { OTHER_JSON, SAVED_GAME } from './json';
import { readMoveLists } from './move-list';
import { PASTED_LINKS } from './pasted-links';
import type { Problem, ProblemCode } from './problem';
import { limitedTags } from './tags';

export interface ReadOptions {
  /** Beyond so many games, reading ends with the problem `tooManyGames`. */
  readonly maxGames?: number;
  /** Told of each further hundredth of the inputs that has been read, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

interface File {
  readonly input: Input;
  /** A zip may also hold files that are no records, such as its read-me. */
  readonly zipped: boolean;
}

interface OpenFile extends File {
  readonly entries: Iterable<RecordEntry>;
}

const TOO_LARGE: Problem = { code: 'tooLarge', text: '20 MB' };
const UNKNOWN: RecordEntry = fail({ code: 'unknownFormat' });
/** These are about a whole file, not one game in it. The most telling one comes first. */
const FILE_PROBLEMS: readonly ProblemCode[] = [
  'solitaires',
  'nameFile',
  'emptyLink',
  'unknownFormat',
  'noGames',
];

/** Control characters that no text has, whatever its encoding. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\x01-\x08\x0e\x0f\x16\x17]/g;
const DOCUMENT = /^\s{0,99}(?:<[?!a-z]|%PDF|\{\\rtf)/i;

function isZip(input: Input): input is Uint8Array {
  return input[0] === 0x50 && input[1] === 0x4b && [3, 5].includes(Number(input[2]));
}

function sizeOf(input: Input): number {
  const isCounted = typeof input !== 'string' || input.length > MAX_INPUT_BYTES;
  return isCounted ? input.length : new TextEncoder().encode(input).length;
}

async function unpackAll(inputs: readonly Input[]): Promise<Result<File[], Problem>> {
  const sizes = inputs.map(sizeOf);
  let room = sizes.reduce((left, size) => left - size, MAX_INPUT_BYTES);
  if (room < 0) return fail(TOO_LARGE);
  const files: File[] = [];
  for (const input of inputs) {
    if (!isZip(input)) {
      files.push({ input, zipped: false });
      continue;
    }
    room += input.length;
    const members = (await import('./zip')).unpack(input, room);
    if (!members.ok) return fail(members.error === 'tooLarge' ? TOO_LARGE : { code: 'badZip' });
    for (const member of members.value) {
      files.push({ input: member, zipped: true });
      room -= member.length;
    }
  }
  return ok(files);
}

function decode(input: Input): string {
  return typeof input === 'string' ? input : legacyHookDecode(input);
}

/** Null for a file that is not text. */
function textOf(input: Input): string | null {
  const start = decode(input.slice(0, 4000));
  if ((start.match(BINARY)?.length ?? 0) > 2 + start.length / 200) return null;
  const text = decode(input);
  // NULs are as invisible as the Ctrl+Z with which DOS ends a file.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replaceAll('\0', '');
}

/** The format whose mark comes first wins, since a name or a comment may hold another's. */
function readerOf(source: Source, formats: readonly Formats[]): Reader | undefined {
  const readers = [
    SAVED_GAME,
    ...formats.flatMap((game) => game.readers),
    OTHER_JSON,
    PASTED_LINKS,
  ];
  let [found, first]: [Reader | undefined, number] = [undefined, Infinity];
  for (const reader of readers) {
    const at = reader.find(source);
    if (at === 0) return reader;
    if (at > 0 && at < first) [found, first] = [reader, at];
  }
  return found;
}

/** Text without a format's mark is move lists, or something foreign. */
function* readUnmarked(source: Source, formats: readonly Formats[]): Generator<RecordEntry> {
  let isForeign = DOCUMENT.test(source.text);
  if (isForeign) {
    for (const entry of readMoveLists(source, formats)) if (!(isForeign = !entry.ok)) break;
    if (isForeign) return yield UNKNOWN;
  }
  let isEmpty = true;
  for (const entry of readMoveLists(source, formats)) {
    isEmpty = false;
    yield entry;
  }
  if (isEmpty && /\S/.test(source.text)) yield UNKNOWN;
}

function tooManyGames(maxGames: number): RecordEntry {
  return fail({
    code: 'tooManyGames',
    text: String(maxGames).replace(/\B(?=(\d{3})+$)/g, '\u202f'),
  });
}

function* numbered(files: readonly OpenFile[], maxGames: number): Generator<RecordEntry> {
  let game = 0;
  const passedOver = new Set<ProblemCode>();
  for (const { entries, zipped } of files) {
    for (const entry of entries) {
      if (!entry.ok && FILE_PROBLEMS.includes(entry.error.code)) {
        passedOver.add(entry.error.code);
        if (zipped || files.length === 1 || entry.error.code === 'nameFile') continue;
      }
      if (++game > maxGames) return yield tooManyGames(maxGames);
      if (!entry.ok) yield fail({ ...entry.error, game });
      else yield ok({ ...entry.value, tags: limitedTags(entry.value.tags) });
    }
  }
  if (game === 0)
    yield fail({ code: FILE_PROBLEMS.find((code) => passedOver.has(code)) ?? 'noGames' });
}

/**
 * Recognises the format of each input, and gives each game as it is read: at least one entry. One
 * bad game does not hide the others. A problem with no `game` is about all the input, and is last.
 */
export async function readRecords(
  inputs: readonly Input[],
  { maxGames = Infinity, onProgress }: ReadOptions = {},
): Promise<Iterable<RecordEntry>> {
  const files = await unpackAll(inputs);
  if (!files.ok) return [files];
  const formats = await Promise.all(GAME_IDS.map((id) => GAMES[id].loadFormats()));
  const alongside = files.value.flatMap(({ input }) => (typeof input === 'string' ? [] : [input]));
  const total = files.value.reduce((sum, { input }) => sum + input.length, 0);

  const opened: OpenFile[] = [];
  let [length, counted, told] = [0, 0, 0];
  for (const file of files.value) {
    const { input } = file;
    const before = length;
    length += input.length;
    const reached = (fraction: number): void => {
      const done = (before + fraction * input.length) / total;
      if (done >= told + 0.01) onProgress?.((told = done));
    };
    const text = textOf(input);
    const bytes = typeof input === 'string' ? new Uint8Array() : input;
    const source: Source = { bytes, text: text ?? '', alongside, reached };
    const reader = readerOf(source, formats);
    counted += reader?.count?.(source) ?? 0;
    if (counted > maxGames) return [tooManyGames(maxGames)];
    const unmarked = text === null ? [UNKNOWN] : readUnmarked(source, formats);
    opened.push({ ...file, entries: reader ? await reader.read(source) : unmarked });
  }
  return numbered(opened, maxGames);
}
