import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Definition } from '../definition';
import type { Games } from '../core/rules';
import type { Puzzle } from '../learn/puzzles';
import { fail, ok } from '../core/result';
import type { GameId } from '../core/types';
import {
  type Content,
  type Formats,
  type Input,
  type Reader,
  type RecordEntry,
  type Source,
} from './format';
import { OTHER_JSON, SAVED_GAME } from './json';
import { readMoveLists } from './move-list';
import { PASTED_LINKS } from './pasted-links';
import type { Problem, ProblemCode } from '../core/problem';
import { limitedTags } from './tags';
import { nameOf, unpackAll, type File } from './unpack';

interface ReadOptions {
  /** The most games to read. One more ends the reading with the problem `tooManyGames`. */
  readonly maxGames?: number;
  /** Called with the share that has been read, from 0 to 1, in steps of at least 0.01. */
  readonly onProgress?: (fraction: number) => void;
}

interface OpenFile extends File {
  readonly entries: () => Iterable<RecordEntry>;
}

const UNKNOWN: RecordEntry = fail({ code: 'unknownFormat' });
/** The problems that concern a whole file and not one game, the most informative first. */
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
/** Matches a line quoted with `>`. It also matches PGN and SGF comments, to skip any `>` in them. */
const QUOTED = /(?<![^\r\n])((?: {0,3}>){1,20})(.*)|\{[^{}]*\}|C\[[^[\]]*\]/g;
const SHORTEST_RECORD = 'f5d6'.length;
const NO_BYTES = new Uint8Array();

function decode(content: Content): string {
  return typeof content === 'string' ? content : legacyHookDecode(content);
}

/** Decodes a file, and blanks out the `>` of quoted lines. Null if the file is binary. */
function textOf(content: Content, reader?: Reader): string | null {
  const start = decode(content.slice(0, 4000));
  if ((start.match(BINARY)?.length ?? 0) > 2 + start.length / 200) return null;
  const text = typeof content === 'string' ? content : (reader?.decode ?? decode)(content);
  // Drop characters that the user cannot see: NULs, and the Ctrl+Z that ends a DOS file.
  const visible = (text.endsWith('\x1a') ? text.slice(0, -1) : text).replaceAll('\0', '');
  return visible.replace(QUOTED, (whole, marks?: string, line?: string) =>
    marks ? ' '.repeat(marks.length) + line : whole,
  );
}

/** Picks the format that shows earliest, since a later name or comment may look like another. */
function readerOf(
  source: Pick<Source, 'bytes' | 'text'>,
  readers: readonly Reader[],
): Reader | undefined {
  let [found, first]: [Reader | undefined, number] = [undefined, Infinity];
  for (const reader of readers) {
    const at = reader.find(source);
    if (at === 0) return reader;
    if (at > 0 && at < first) [found, first] = [reader, at];
  }
  return found;
}

/** Reads a source with `reader`, and the text between its games with the other readers. */
function readWith(
  reader: Reader,
  source: Omit<Source, 'around'>,
  readers: readonly Reader[],
  formats: readonly Formats[],
): Iterable<RecordEntry> {
  const others = readers.filter((other) => other !== reader && other !== OTHER_JSON);
  const around = (text: string): Iterable<RecordEntry> => {
    if (text.trim().length < SHORTEST_RECORD) return [];
    const part = { ...source, bytes: NO_BYTES, text, reached: (): void => {} };
    const other = readerOf(part, others);
    return other ? readWith(other, part, others, formats) : readMoveLists(part, formats, true);
  };
  return reader.read({ ...source, around });
}

async function puzzlesFor(games: Games<Definition>, text: string): Promise<Source['puzzles']> {
  const puzzles = new Map<GameId, readonly Puzzle[]>();
  if (text.includes('puzzle='))
    for (const game of Object.values(games)) puzzles.set(game.id, await game.loadPuzzles());
  return puzzles;
}

/** Reads text that no reader claims as move lists, or else reports an unknown format. */
function* readUnmarked(
  source: Pick<Source, 'games' | 'text' | 'reached'>,
  formats: readonly Formats[],
): Generator<RecordEntry> {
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
  return fail({ code: 'tooManyGames', text: String(maxGames) });
}

function* numbered(files: readonly OpenFile[], maxGames: number): Generator<RecordEntry> {
  let game = 0;
  const passedOver = new Map<ProblemCode, File[]>(FILE_PROBLEMS.map((code) => [code, []]));
  const leftOut = new Map<File, Problem>();
  for (const file of files) {
    const place = files.length > 1 && nameOf([file]);
    for (const entry of file.entries()) {
      const others = !entry.ok && passedOver.get(entry.error.code);
      if (others) others.push(file);
      else if (!entry.ok && entry.error.code === 'leftOut')
        leftOut.set(file, leftOut.get(file) ?? { ...entry.error, ...place });
      else if (++game > maxGames) return yield tooManyGames(maxGames);
      else if (!entry.ok) yield fail({ ...entry.error, ...place, game });
      else yield ok({ ...entry.value, tags: limitedTags(entry.value.tags) });
    }
  }
  for (const [code, others] of passedOver) {
    if (game === 0 && (others.length > 0 || code === 'noGames')) return yield fail({ code });
    const picked = others.filter(({ depth }) => depth === 0);
    if (picked.length > 0 && files.length > 1 && code !== 'nameFile')
      yield fail({ code, ...nameOf(picked) });
  }
  for (const problem of leftOut.values()) yield fail(problem);
}

/**
 * Recognises the format of each input, and gives each game as it is read: at least one entry. One
 * bad game does not hide the others. Problems with no `game` are about whole files, and come last.
 */
export async function readRecords(
  games: Games<Definition>,
  inputs: readonly Input[],
  { maxGames = Infinity, onProgress }: ReadOptions = {},
): Promise<Iterable<RecordEntry>> {
  const files = await unpackAll(inputs);
  if (!files.ok) return [files];
  const formats = await Promise.all(Object.values(games).map((game) => game.loadFormats()));
  const readers = [
    SAVED_GAME,
    ...formats.flatMap((game) => game.readers),
    OTHER_JSON,
    PASTED_LINKS,
  ];
  const contents = files.value.map(({ content }) => content);
  const alongside = contents.filter((content) => typeof content !== 'string');
  const total = contents.reduce((sum, { length }) => sum + length, 0);

  const opened: OpenFile[] = [];
  let [length, counted, told] = [0, 0, 0];
  for (const file of files.value) {
    const { content } = file;
    const before = length;
    length += content.length;
    const reached = (fraction: number): void => {
      const done = (before + fraction * content.length) / total;
      if (done >= told + 0.01) onProgress?.((told = done));
    };
    const text = textOf(content);
    const bytes = typeof content === 'string' ? NO_BYTES : content;
    const puzzles = await puzzlesFor(games, text ?? '');
    const source = { games, bytes, text: text ?? '', alongside, puzzles, reached };
    const reader = readerOf(source, readers);
    if (reader?.decode) source.text = textOf(content, reader) ?? '';
    counted += reader?.count?.(source) ?? 0;
    if (counted > maxGames) return [tooManyGames(maxGames)];
    const entries = (): Iterable<RecordEntry> => {
      if (reader) return readWith(reader, source, readers, formats);
      return text === null ? [UNKNOWN] : readUnmarked(source, formats);
    };
    opened.push({ ...file, entries });
  }
  return { [Symbol.iterator]: () => numbered(opened, maxGames) };
}
