// A collection as one file: PGN where that can be imported again, and else JSON with a game to a line.
import * as v from 'valibot';
import { fail, ok } from '../engine/core/result';
import { treeOf } from '../engine/core/tree';
import { GAME_IDS, type Game } from '../engine/core/types';
import { makeSavedGame, parseMoves } from '../engine/game-records';
import { GAMES } from '../engine/games';
import { MAX_INPUT_BYTES, type RecordEntry } from '../engine/records/format';
import { MAX_LISTED_GAMES, type ListedGame } from '../engine/records/listing';
import { parseSavedGame } from '../engine/records/saved-game';
import { parseJson } from '../engine/records/saved-text';
import { makeSetupFields, parseSetupFields } from '../engine/records/setup';
import { limitedTags } from '../engine/records/tags';

const FORMAT = 'cat-and-mouse-collection';
const VERSION = 1;
/** More games than this cannot fit in a PGN file that is small enough to import. */
const MAX_PGN_GAMES = 40_000;

export interface CollectionFile {
  readonly file: Blob;
  readonly extension: string;
}

type Pages = () => AsyncIterable<readonly ListedGame[]>;

function gameOf({ setup, moves }: ListedGame): Game {
  const parsed = parseMoves(setup, moves);
  if (!parsed.ok) throw new Error('A kept game is damaged.');
  return { setup, moves: parsed.value };
}

/** Null if a game has no PGN, or if the file gets too large to import. */
async function makePgn(pages: Pages): Promise<Blob | null> {
  let file = new Blob();
  for await (const page of pages()) {
    const texts: string[] = [];
    for (const listed of page) {
      const { writers } = await GAMES[listed.setup.game].loadFormats();
      const writer = writers.find(({ id }) => id === 'pgn');
      if (!writer) return null;
      texts.push(writer.make(listed.tree ?? treeOf(gameOf(listed)), listed.tags), '\n');
    }
    file = new Blob([file, texts.join('')]);
    if (file.size > MAX_INPUT_BYTES) return null;
  }
  return file;
}

/** A game with more than its moves and tags is written as a whole `.CR` file. */
function makeLine(listed: ListedGame): string {
  const { setup, moves, tags, tree } = listed;
  const stamp = { kind: 'analysis', name: '', savedAt: '1970-01-01T00:00:00.000Z' } as const;
  const saved = listed.saved ?? (tree && { ...stamp, game: gameOf(listed), tags, tree, path: [] });
  if (saved) return JSON.stringify(parseJson(makeSavedGame(saved)));
  return JSON.stringify({
    game: setup.game,
    ...makeSetupFields(GAMES[setup.game], setup),
    moves,
    tags,
  });
}

/** `pages` reads the `count` games, and may be called twice. */
export async function makeCollectionFile(count: number, pages: Pages): Promise<CollectionFile> {
  const pgn = count <= MAX_PGN_GAMES && (await makePgn(pages));
  if (pgn) return { file: pgn, extension: 'pgn' };
  const parts: Blob[] = [];
  for await (const page of pages())
    parts.push(new Blob([parts[0] ? ',\n' : '', page.map(makeLine).join(',\n')]));
  const head = `{"format":"${FORMAT}","version":${VERSION},"games":[\n`;
  return { file: new Blob([head, ...parts, '\n]}\n']), extension: 'json' };
}

/** Whether JSON text says that it is a collection, even if it is damaged further on. */
export function isCollectionFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

const File = v.object({ version: v.number(), games: v.optional(v.array(v.unknown()), []) });
const Line = v.object({
  format: v.optional(v.string()),
  game: v.picklist(GAME_IDS),
  size: v.string(),
  first: v.optional(v.string()),
  board: v.optional(v.string()),
  moves: v.string(),
  tags: v.record(v.string(), v.string()),
});

function parseLine(json: unknown): RecordEntry {
  if (!v.is(Line, json)) return fail({ code: 'damagedSave', text: 'games' });
  if (json.format) {
    const read = parseSavedGame(GAMES, JSON.stringify(json));
    if (!read.ok) return read;
    const saved = read.value;
    const more = saved.kind === 'analysis' ? { tree: saved.tree } : { saved };
    return ok({ game: saved.game, tags: saved.tags, ...more });
  }
  const setup = parseSetupFields(GAMES[json.game], json);
  if (!setup.ok) return setup;
  const moves = parseMoves(setup.value, json.moves);
  if (!moves.ok) return moves;
  return ok({ game: { setup: setup.value, moves: moves.value }, tags: limitedTags(json.tags) });
}

/** The games of a collection's JSON file. One bad game does not hide the others. */
export function* readCollectionFile(
  text: string,
  onProgress: (fraction: number) => void,
): Generator<RecordEntry> {
  const file = v.safeParse(File, parseJson(text.trim()));
  if (!file.success) return yield fail({ code: 'damagedSave', text: 'JSON' });
  const { version, games } = file.output;
  if (version > VERSION) return yield fail({ code: 'newerVersion', text: String(version) });
  if (games.length === 0) return yield fail({ code: 'noGames' });
  if (games.length > MAX_LISTED_GAMES) return yield fail({ code: 'tooManyGames' });
  for (const [index, json] of games.entries()) {
    if (index % 1000 === 0) onProgress(index / games.length);
    const entry = parseLine(json);
    yield entry.ok ? entry : fail({ ...entry.error, game: index + 1 });
  }
}
