// What the player can do with collections. The worker does whatever takes long.
import type { Tags } from '../../engine/records/format';
import type { GameList, ListedGame } from '../../engine/records/listing';
import { GAMES } from '../../engine/games';
import { parseSetupFields } from '../../engine/records/setup';
import { resultTags } from '../../engine/records/tags';
import {
  createCollectionDatabase,
  emptyCollectionBin,
  type Collection,
  type CollectionDatabase,
} from '../../storage/collections';
import type { GameSummary } from '../../storage/contents';
import { download, fileName } from '../../storage/download';
import { BIN_MS } from '../../storage/item';
import { askToPersist } from '../../storage/persistence';
import type { Row } from '../../storage/rows';
import type { Answers } from '../../worker/protocol';
import type { App } from '../app';
import type { Action } from '../state';
import { askReader, type Listener } from './backup-requests';
import { readRow, repositoryOf } from './stored-items';

export { sizeOf, type Collection } from '../../storage/collections';
export type Kept = Answers['keepList']['kept'];

/** A game of My games, as a collection holds it. */
export interface OwnGame extends ListedGame {
  readonly row: Row;
  readonly summary: GameSummary;
}

/** Names the players of a match, in the user's language. */
export type MatchTags = (row: Row, summary: GameSummary) => Tags;

const databases = new WeakMap<object, CollectionDatabase>();

/** It is opened on the same IndexedDB as the items. Null if the browser blocks that. */
export async function collectionsOf({ services }: App): Promise<CollectionDatabase | null> {
  const { options } = await services.repository();
  const database = databases.get(services) ?? createCollectionDatabase(options);
  databases.set(services, database);
  return (await database.open().catch(() => null)) && database;
}

const readListsAgain: Action = (state) => ({ ...state, itemChanges: state.itemChanges + 1 });

/** All collections by name, those in the bin included. */
export async function listCollections(app: App): Promise<Collection[]> {
  const database = await collectionsOf(app);
  if (!database) return [];
  await emptyCollectionBin(database, app.services.date() - BIN_MS);
  return (await database.collections.toArray()).sort((a, b) => a.name.localeCompare(b.name));
}

/** Adds a list to the collection with this name, or to a new one. Rejects when aborted. */
export async function keepList(
  app: App,
  list: GameList,
  name: string,
  listener: Listener,
): Promise<Kept> {
  const { newId, device } = app.services;
  const asked = askReader(app, { kind: 'keepList', list, name, newId: newId() }, listener);
  const { kept } = await asked.finally(() => app.update(readListsAgain));
  askToPersist(device);
  return kept;
}

/** `name`, with a number behind it if one of the collections outside the bin has it. */
export function unusedName(name: string, collections: readonly Collection[]): string {
  const taken = new Set(collections.flatMap((one) => (one.deletedAt ? [] : one.name)));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
  return unused;
}

/** Renames a collection, or moves it to the bin or back. Names stay unique, since keeping goes by name. */
export async function changeCollection(
  app: App,
  { id }: Collection,
  change: { name: string } | { deleted: boolean },
): Promise<void> {
  const database = await collectionsOf(app);
  await database?.transaction('rw', database.collections, async () => {
    const all = await database.collections.toArray();
    const name = 'name' in change ? change.name : all.find((one) => one.id === id)?.name;
    if (!name) return;
    const others = all.filter((one) => one.id !== id);
    await database.collections.update(id, {
      name: unusedName(name, others),
      ...('deleted' in change && { deletedAt: change.deleted ? app.services.date() : undefined }),
    });
  });
  app.update(readListsAgain);
}

export async function deleteBinnedCollections(app: App): Promise<void> {
  const database = await collectionsOf(app);
  if (database) await emptyCollectionBin(database, Infinity);
  app.update(readListsAgain);
}

export async function listOfCollection(
  app: App,
  source: Collection,
  listener: Listener,
): Promise<GameList | undefined> {
  return (await askReader(app, { kind: 'listCollection', source }, listener)).list;
}

/**
 * The player's own collection: the games in My games that have a result, the oldest first. That
 * leaves out moves that were only tried in Analyse. The analysis of a match is not a second game.
 */
export async function ownGames(app: App, matchTags: MatchTags): Promise<OwnGame[]> {
  const rows = (await (await repositoryOf(app)).list({ kind: 'game' })).filter(
    (row) => !row.deletedAt,
  );
  const summaries = rows.flatMap(({ summary }) => ('moves' in summary ? summary : []));
  const played = new Set(summaries.filter(({ players }) => players).map(({ moves }) => moves));
  return rows.reverse().flatMap((row) => {
    const { summary } = row;
    if (!('moves' in summary) || !summary.result) return [];
    const { game, moves, players, result } = summary;
    const isRecord = summary.tags.Black ?? summary.tags.White;
    const setup = parseSetupFields(GAMES[game], summary.setup);
    if (!setup.ok || (!players && !isRecord && played.has(moves))) return [];
    const ending = players && result.by && resultTags(GAMES[game], { ...result, score: undefined });
    const tags = { ...matchTags(row, summary), ...summary.tags, ...ending };
    return { setup: setup.value, moves, tags, row, summary };
  });
}

async function withTrees(app: App, games: readonly OwnGame[]): Promise<ListedGame[]> {
  const listed: ListedGame[] = [];
  for (const { setup, moves, tags, row, summary } of games) {
    const content = summary.annotated ? (await readRow(app, row))?.content : null;
    listed.push({
      setup,
      moves,
      tags,
      tree: content?.kind === 'analysis' ? content.tree : undefined,
    });
  }
  return listed;
}

export async function downloadCollection(
  app: App,
  name: string,
  games: Collection | readonly OwnGame[],
  listener: Listener,
): Promise<void> {
  const source = 'parts' in games ? games : await withTrees(app, games);
  const { file, extension } = await askReader(app, { kind: 'writeCollection', source }, listener);
  download(fileName(name, extension), file);
}
