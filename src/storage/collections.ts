// Named collections of games, with their index of positions. They have a database of their own,
// because keeping a large one is a single long transaction, which must not hold up a player's moves.
import { Dexie, type DexieOptions, type Table } from 'dexie';
import {
  addTrace,
  boardName,
  createIndex,
  traceOf,
  type PositionIndex,
} from '../engine/position-index';
import { MAX_LISTED_GAMES, type ListedGame } from '../engine/records/listing';
import { makeSetupFields } from '../engine/records/setup';
import { GAMES } from '../engine/games';

/** These sizes keep a column and a page under 64 kB, above which Chromium stores a value as a file. */
const PART_GAMES = 16_000;
const PAGE_GAMES = 200;

/** Games on one board that were added together. A part never changes. */
export interface PartRef {
  readonly key: string;
  readonly board: string;
  readonly count: number;
}

export interface Collection {
  readonly id: string;
  readonly name: string;
  readonly parts: readonly PartRef[];
  /** Set while it is in the bin. */
  readonly deletedAt?: number;
}

export interface Facts {
  readonly results: Uint8Array;
  /** See `identityOf`. */
  readonly identities: Float64Array;
}

export interface PlayerNames {
  readonly names: readonly string[];
  /** Two indices into `names` for each game, in the order of the sides. */
  readonly seats: Uint32Array;
}

/** A part as the explorer reads it, from the database or from memory. */
export interface Part<Game = ListedGame> {
  column(stage: number): Promise<Int32Array | undefined>;
  facts(): Promise<Facts>;
  players(): Promise<PlayerNames>;
  game(index: number): Promise<Game>;
}

export type CollectionDatabase = Dexie & {
  readonly collections: Table<Collection, string>;
  /** The pages, columns, facts and players of all parts, under `PART/NAME`. */
  readonly blocks: Table<unknown, string>;
};

export function createCollectionDatabase(options?: DexieOptions): CollectionDatabase {
  const database = new Dexie('cat-and-mouse.collections', options) as CollectionDatabase;
  database.version(1).stores({ collections: 'id', blocks: '' });
  return database;
}

export function sizeOf({ parts }: Collection): number {
  return parts.reduce((sum, { count }) => sum + count, 0);
}

/** A 53-bit number that is the same for the same moves, players, event and date, in any format. */
export function identityOf({ setup, moves, tags }: ListedGame): number {
  const { Black = '', White = '', Event = '', Date = '' } = tags;
  const known = [Black, White, Event].map((tag) => (tag === '?' ? '' : tag.trim()));
  const start = Object.values(makeSetupFields(GAMES[setup.game], setup));
  const text = [...start, moves, ...known, Date.match(/\d+/g)?.map(Number)].join('\n');
  let [low, high] = [text.length, 1];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x2c1b3c6d) ^ (low >>> 13);
    high = Math.imul(high + text.charCodeAt(at), 0x297a2d39) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** `seated` has two names for each game. */
export function playerNamesOf(seated: readonly string[]): PlayerNames {
  const names = new Map<string, number>();
  const indexOf = (name: string): number => names.get(name) ?? names.set(name, names.size).size - 1;
  const seats = Uint32Array.from(seated, indexOf);
  return { names: [...names.keys()], seats };
}

export function storedPart({ blocks }: CollectionDatabase, { key }: PartRef): Part {
  const read = <T>(name: string): Promise<T> => blocks.get(`${key}/${name}`) as Promise<T>;
  /** The next position that is looked up is mostly one move from the last. */
  const recent = new Map<number, Int32Array | undefined>();
  let facts: Facts | undefined;
  let players: PlayerNames | undefined;
  return {
    async column(stage) {
      const column = recent.get(stage) ?? (await read<Int32Array | undefined>(`stage ${stage}`));
      recent.set(stage, column);
      for (const other of recent.keys()) if (Math.abs(other - stage) > 2) recent.delete(other);
      return column;
    },
    facts: async () => (facts ??= await read<Facts>('facts')),
    players: async () => (players ??= await read<PlayerNames>('players')),
    game: async (index) =>
      (await read<ListedGame[]>(`page ${Math.floor(index / PAGE_GAMES)}`))[index % PAGE_GAMES],
  };
}

/** The games of a collection, a page at a time. */
export async function* pagesOf(
  { blocks }: CollectionDatabase,
  { parts }: Collection,
): AsyncGenerator<ListedGame[]> {
  for (const { key, count } of parts)
    for (let page = 0; page * PAGE_GAMES < count; page++)
      yield (await blocks.get(`${key}/page ${page}`)) as ListedGame[];
}

/** Writes a part, holding one page of games at a time. It overwrites `index`, which has its size. */
async function putPart(
  { blocks }: CollectionDatabase,
  { key, count }: PartRef,
  index: PositionIndex,
  gameAt: (index: number) => ListedGame,
  onPage: (games: number) => void,
): Promise<void> {
  for (const column of index.columns.values()) column.fill(0);
  const names: string[] = [];
  const identities = new Float64Array(count);
  for (let start = 0; start < count; start += PAGE_GAMES) {
    const length = Math.min(PAGE_GAMES, count - start);
    const page = Array.from({ length }, (_, at) => gameAt(start + at));
    page.forEach((game, at) => {
      addTrace(index, start + at, traceOf(game));
      names.push(game.tags.Black ?? '', game.tags.White ?? '');
      identities[start + at] = identityOf(game);
    });
    await blocks.put(page, `${key}/page ${start / PAGE_GAMES}`);
    onPage(length);
  }
  const { columns, results } = index;
  for (const [stage, column] of columns) await blocks.put(column, `${key}/stage ${stage}`);
  await blocks.put({ results, identities }, `${key}/facts`);
  await blocks.put(playerNamesOf(names), `${key}/players`);
}

/** Games to add, by index. Null stands for one that could not be read. */
export interface Arrivals {
  readonly count: number;
  gameAt(index: number): ListedGame | null;
}

export interface Added {
  readonly added: number;
  readonly doubles: number;
}

/**
 * Adds games to the collection with this name, or to a new one with the id `newId`. It is one
 * transaction, so if it is cut off, nothing has changed.
 */
export function addGames(
  database: CollectionDatabase,
  { name, newId }: { readonly name: string; readonly newId: string },
  { count, gameAt }: Arrivals,
  onProgress: (fraction: number) => void,
): Promise<Added | 'tooMany'> {
  return database.transaction('rw', database.tables, async () => {
    const named = database.collections.filter((one) => !one.deletedAt && one.name === name);
    const collection = (await named.first()) ?? { id: newId, name, parts: [] };
    const known = new Set<number>();
    for (const { key } of collection.parts)
      for (const identity of ((await database.blocks.get(`${key}/facts`)) as Facts).identities)
        known.add(identity);

    const byBoard = new Map<string, number[]>();
    let [added, doubles] = [0, 0];
    for (let index = 0; index < count; index++) {
      const game = gameAt(index);
      if (!game) continue;
      if (known.size === known.add(identityOf(game)).size) doubles++;
      else {
        const board = boardName(game.setup);
        (byBoard.get(board) ?? byBoard.set(board, []).get(board))?.push(index);
        added++;
      }
    }
    if (known.size > MAX_LISTED_GAMES) return 'tooMany';
    known.clear();

    const parts = [...collection.parts];
    let done = 0;
    for (const [board, indices] of byBoard) {
      // Full parts share one index, which saves 4 MB of garbage for each.
      const full = createIndex(PART_GAMES);
      for (let start = 0; start < indices.length; start += PART_GAMES) {
        const size = Math.min(PART_GAMES, indices.length - start);
        const part = { key: `${collection.id}/${parts.length}`, board, count: size };
        const ownAt = (at: number): ListedGame => gameAt(indices[start + at]) as ListedGame;
        const index = size === PART_GAMES ? full : createIndex(size);
        await putPart(database, part, index, ownAt, (games) => onProgress((done += games) / added));
        parts.push(part);
      }
    }
    if (added > 0) await database.collections.put({ ...collection, parts });
    return { added, doubles };
  });
}

/** Removes for good the collections that went to the bin before the time `limit`. */
export async function emptyCollectionBin(
  database: CollectionDatabase,
  limit: number,
): Promise<void> {
  const overdue = database.collections.filter(({ deletedAt = limit }) => deletedAt < limit);
  for (const id of await overdue.primaryKeys())
    await database.transaction('rw', database.tables, async () => {
      await database.blocks.where(':id').startsWith(`${id}/`).delete();
      await database.collections.delete(id);
    });
}
