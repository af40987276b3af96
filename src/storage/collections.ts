// Named collections of games, with their index of positions. They have a database of their own,
// because keeping a large one is a single long transaction, which must not hold up a player's moves.
import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Setup } from '../engine/core/types';
import {
  addTrace,
  boardName,
  createIndex,
  traceOf,
  type PositionIndex,
} from '../engine/position-index';
import {
  gameAt,
  MAX_LISTED_GAMES,
  type GameList,
  type ListedGame,
} from '../engine/records/listing';
import { identitiesOf, indicesWhere, withoutDoubles, type Identities } from './doubles';

/** These sizes keep a column and a page under 64 kB, above which Chromium stores a value as a file. */
const PART_GAMES = 16_000;
const PAGE_GAMES = 100;
/** After so many games, keeping reports its progress and waits for the writes to catch up. */
const PAUSE_GAMES = 1000;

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

export interface Facts extends Identities {
  readonly results: Uint8Array;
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
  /**
   * The pages, columns, facts and players of all parts, under `PART/NAME`. A page is a text with a
   * line of JSON for each game, so that one game can be read without building the others.
   */
  readonly blocks: Table<unknown, string>;
};

export function createCollectionDatabase(options?: DexieOptions): CollectionDatabase {
  const database = new Dexie('cat-and-mouse.collections', options) as CollectionDatabase;
  database.version(1).stores({ collections: 'id', blocks: '' });
  return database;
}

export function sizeOf({ parts }: Pick<Collection, 'parts'>): number {
  return parts.reduce((sum, { count }) => sum + count, 0);
}

/** `namesAt` gives the two players of each of `count` games. */
export function playerNamesOf(count: number, namesAt: (game: number) => string[]): PlayerNames {
  const names = new Map<string, number>();
  const seats = new Uint32Array(2 * count);
  const indexOf = (name: string): number => names.get(name) ?? names.set(name, names.size).size - 1;
  for (let game = 0; game < count; game++) seats.set(namesAt(game).map(indexOf), 2 * game);
  return { names: [...names.keys()], seats };
}

type ReadBlock = <Block>(key: string) => Promise<Block>;

/** Reads the blocks that are asked for together in one transaction, which costs more than a block does. */
export function blockReader({ blocks }: CollectionDatabase): ReadBlock {
  let batch: { keys: string[]; values: Promise<unknown[]> } | undefined;
  function readBatch(keys: string[]): Promise<unknown[]> {
    batch = undefined;
    return blocks.bulkGet(keys);
  }
  return async <Block>(key: string) => {
    const first: string[] = [];
    const { keys, values } = (batch ??= {
      keys: first,
      values: Promise.resolve(first).then(readBatch),
    });
    if (!keys.includes(key)) keys.push(key);
    return (await values)[keys.indexOf(key)] as Block;
  };
}

export function storedPart(read: ReadBlock, { key }: PartRef): Part {
  /** The next position that is looked up is mostly one move from the last. */
  const recent = new Map<number, Int32Array | undefined>();
  let facts: Facts | undefined;
  let players: PlayerNames | undefined;
  return {
    async column(stage) {
      const column = recent.get(stage) ?? (await read<Int32Array>(`${key}/stage ${stage}`));
      recent.set(stage, column);
      for (const other of recent.keys()) if (Math.abs(other - stage) > 2) recent.delete(other);
      return column;
    },
    facts: async () => (facts ??= await read<Facts>(`${key}/facts`)),
    players: async () => (players ??= await read<PlayerNames>(`${key}/players`)),
    async game(index) {
      const page = await read<string>(`${key}/page ${Math.floor(index / PAGE_GAMES)}`);
      return JSON.parse(page.split('\n')[index % PAGE_GAMES]);
    },
  };
}

/** The games of a collection, a page at a time. */
export async function* pagesOf(
  { blocks }: CollectionDatabase,
  { parts }: Collection,
): AsyncGenerator<ListedGame[]> {
  for (const { key, count } of parts)
    for (let page = 0; page * PAGE_GAMES < count; page++) {
      const text = (await blocks.get(`${key}/page ${page}`)) as string;
      yield text.split('\n').map((line) => JSON.parse(line));
    }
}

/**
 * Writes within the running transaction. Dexie's own `put` holds on to the value until a full garbage
 * collection, which costs 60 MB over a large import.
 */
function putBlock(key: string, block: unknown): void {
  Dexie.currentTransaction.idbtrans.objectStore('blocks').put(block, key);
}

/** Writes a part's pages, columns and players, and overwrites `index`, which has room for its games. */
async function putPart(
  { key, count }: PartRef,
  index: PositionIndex,
  readGame: (index: number) => ListedGame,
  pause: (done: number) => Promise<unknown>,
): Promise<void> {
  for (const column of index.columns.values()) column.fill(0);
  for (let start = 0; start < count; start += PAGE_GAMES) {
    if (start % PAUSE_GAMES === 0) await pause(start);
    const lines = Array.from({ length: Math.min(PAGE_GAMES, count - start) }, (_, at) => {
      const game = readGame(start + at);
      addTrace(index, start + at, traceOf(game));
      return JSON.stringify(game);
    });
    putBlock(`${key}/page ${start / PAGE_GAMES}`, lines.join('\n'));
  }
  for (const [stage, column] of index.columns) putBlock(`${key}/stage ${stage}`, column);
  const players = playerNamesOf(count, (at) => {
    const { Black = '', White = '' } = readGame(at).tags;
    return [Black, White];
  });
  putBlock(`${key}/players`, players);
}

export interface Added {
  readonly added: number;
  readonly doubles: number;
}

/**
 * Adds a list's readable games to the collection with this name, or to a new one with the id
 * `newId`. It is one transaction, so if it is cut off, nothing has changed.
 */
export function addGames(
  database: CollectionDatabase,
  { list, name, newId }: { list: GameList; name: string; newId: string },
  onProgress: (fraction: number) => void,
): Promise<Added | 'tooMany'> {
  const readable = indicesWhere(list.setups.length, (at) => !list.problems.has(at));
  const readGame = (at: number): ListedGame =>
    (gameAt(list, readable[at]) as { value: ListedGame }).value;
  const arriving = identitiesOf(readable.length, readGame);
  const boardAt = (at: number): string => boardName(list.setups[readable[at]] as Setup);

  return database.transaction('rw', database.tables, async () => {
    const named = database.collections.filter((one) => !one.deletedAt && one.name === name);
    const collection = (await named.first()) ?? { id: newId, name, parts: [] };
    const parts = [...collection.parts];
    const kept = await database.blocks.bulkGet(parts.map(({ key }) => `${key}/facts`));
    const fresh = withoutDoubles(kept as Facts[], arriving);
    if (sizeOf(collection) + fresh.length > MAX_LISTED_GAMES) return 'tooMany';

    let done = 0;
    function pause(inPart: number): Promise<unknown> {
      onProgress((done + inPart) / fresh.length);
      return database.collections.count();
    }
    const boards = new Set<string>();
    for (const at of fresh) boards.add(boardAt(at));
    for (const board of boards) {
      const onBoard = indicesWhere(fresh.length, (at) => boardAt(fresh[at]) === board).map(
        (at) => fresh[at],
      );
      // Full parts share one index, which saves 4 MB of garbage for each.
      const full = createIndex(PART_GAMES);
      for (let start = 0; start < onBoard.length; start += PART_GAMES) {
        const own = onBoard.subarray(start, start + PART_GAMES);
        const part = { key: `${collection.id}/${parts.length}`, board, count: own.length };
        const index = own.length === PART_GAMES ? full : createIndex(own.length);
        await putPart(part, index, (at) => readGame(own[at]), pause);
        const facts: Facts = {
          results: index.results,
          lines: new Float64Array(own).map((at) => arriving.lines[at]),
          labels: new Int32Array(own).map((at) => arriving.labels[at]),
        };
        putBlock(`${part.key}/facts`, facts);
        done += own.length;
        parts.push(part);
      }
    }
    if (fresh.length > 0) await database.collections.put({ ...collection, parts });
    return { added: fresh.length, doubles: readable.length - fresh.length };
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
