// The long jobs on collections: keeping a list, listing a collection, and writing one as a file.
import { ok } from '../engine/core/result';
import { GAMES } from '../engine/games';
import { listGames, type ListedGame } from '../engine/records/listing';
import { makeCollectionFile } from '../storage/collection-file';
import { addGames, createCollectionDatabase, pagesOf, sizeOf } from '../storage/collections';
import type { Answer, CollectionRequest } from './protocol';

const GAMES_PER_REPORT = 200;

export async function answerCollection(
  request: CollectionRequest,
  onProgress: (fraction: number) => void,
): Promise<Answer> {
  const database = createCollectionDatabase();
  try {
    if (request.kind === 'keepList')
      return {
        kept: await addGames(database, request, onProgress).catch(() => 'refused' as const),
      };
    const { source } = request;
    const count = 'parts' in source ? sizeOf(source) : source.length;
    const pages = async function* (): AsyncGenerator<readonly ListedGame[]> {
      let done = 0;
      if ('parts' in source)
        for await (const page of pagesOf(database, source)) {
          yield page;
          onProgress((done += page.length) / count);
        }
      else
        for (; done < count; done += GAMES_PER_REPORT) {
          onProgress(done / count);
          yield source.slice(done, done + GAMES_PER_REPORT);
        }
    };
    if (request.kind === 'writeCollection') return await makeCollectionFile(count, pages);
    const games: ListedGame[] = [];
    for await (const page of pages()) games.push(...page);
    const list = listGames(GAMES, games.map(ok));
    return list.ok ? { list: list.value } : { problem: list.error };
  } finally {
    database.close();
  }
}
