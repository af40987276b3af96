// Opens items, links and files in the place where they belong. `navigation.ts` loads this on demand.
import { GAMES } from '../../engine/games';
import type { GameLink } from '../../engine/records/link';
import type { SavedGame } from '../../engine/records/saved-text';
import { tagsOfLink } from '../../engine/records/tags';
import { isFriendItem, revisionOf, type ItemRef } from '../../storage/item';
import type { FullRow } from '../../storage/rows';
import { nothing } from '../actions';
import type { App } from '../app';
import { receiveFile, receiveLink } from '../friend/receiving';
import { openMatch } from '../play/changes';
import { inPlay } from '../play/place';
import { matchFrom } from '../play/saved-match';
import { friendOf } from '../play/state';
import type { Action } from '../state';
import { arrive, readRow } from './stored-items';

const analyse = (): Promise<typeof import('./open-in-analyse')> => import('./open-in-analyse');

async function openRow(app: App, full: FullRow): Promise<Action | undefined> {
  const { row, content } = full;
  if (!content || content.kind === 'review') return undefined;
  if (content.kind === 'rules')
    return (await import('../workshop/open-workshop')).openRules(app, full);
  if (content.kind === 'analysis') return (await analyse()).openAnalysis(app, row, content);
  const gameId = friendOf(content);
  // There is only one game with a friend, so a save of it leads to that game as it is now.
  const action =
    gameId && !isFriendItem(row)
      ? await receiveFile(app, content, gameId)
      : openMatch(matchFrom(app.services.newId(), revisionOf(row), content));
  return inPlay(content.game.setup.game, action);
}

/** Undefined if the item is in the bin, gone or unreadable. */
export async function openStored(app: App, item: ItemRef): Promise<Action | undefined> {
  const full = await readRow(app, item);
  return full && !full.row.deletedAt ? openRow(app, full) : undefined;
}

/** Opens a `.CR` file. A match arrives as a save, so that it stays as it is in the file. */
export async function openSavedGame(app: App, saved: SavedGame): Promise<Action> {
  const gameId = saved.kind === 'match' && friendOf(saved);
  if (gameId) return inPlay(saved.game.setup.game, await receiveFile(app, saved, gameId));
  return (await openRow(app, await arrive(app, saved, saved.kind === 'match'))) ?? nothing;
}

/** Opens a link to Analyse, or a friend's. */
export async function openGameLink(app: App, link: GameLink): Promise<Action> {
  const { game, friend } = link;
  const id = game.setup.game;
  if (link.place === 'play' && friend) return receiveLink(app, link);
  const tags = tagsOfLink(GAMES[id], link);
  return (await analyse()).openRecord(app, { game, tags });
}
