// Finds what this device has of a game with a friend, for a link or a file that brings more of it.
import { startsWith } from '../../engine/core/rules';
import type { Game } from '../../engine/core/types';
import type { GameLink } from '../../engine/records/link';
import type { SavedMatch } from '../../engine/records/saved-text';
import { friendItemId, revisionOf } from '../../storage/item';
import { joinEdits } from '../../storage/merge';
import type { App } from '../app';
import { openMatch } from '../play/changes';
import { openFriendLink } from '../play/friend-links';
import { gameOf, matchFrom, opponentIn, type Match } from '../play/state';
import type { Action } from '../state';
import { addItem, label, repositoryOf } from './rows';

/**
 * The game as this device knows it best, out of the bin if need be. Where two tabs hold different
 * unsent moves, the one that agrees with `arrived` stands, and takes the other's place.
 */
async function knownMatch(app: App, arrived: Game, gameId: string): Promise<Match | undefined> {
  const rows = await (await repositoryOf(app)).read(friendItemId(arrived.setup.game, gameId));
  const agrees = (match: Match): number => {
    const own = gameOf(match).moves;
    const isAnswered = own.length > match.fixedPly && startsWith(arrived.moves, own);
    return Number(startsWith(arrived.moves, own.slice(0, match.fixedPly))) + Number(isAnswered);
  };
  const known = rows
    .flatMap(({ row, content }) =>
      content?.kind === 'match'
        ? { row, match: matchFrom(app.services.newId(), revisionOf(row), content) }
        : [],
    )
    .sort(
      ({ match: a }, { match: b }) =>
        b.fixedPly - a.fixedPly || agrees(b) - agrees(a) || b.undoStack.length - a.undoStack.length,
    );
  if (known.length === 0) return undefined;
  const [{ row, match: best }] = known;
  if (row.deletedAt) label(app, row, { deleted: false });
  const superseded = known.filter(
    ({ match }) =>
      opponentIn(match)?.side === opponentIn(best)?.side &&
      startsWith(gameOf(best).moves, gameOf(match).moves.slice(0, match.fixedPly)),
  );
  const edits = joinEdits(superseded.map(({ match }) => match.item.edits));
  return { ...best, item: { ...best.item, edits } };
}

export async function receiveLink(app: App, link: GameLink, gameId: string): Promise<Action> {
  return openFriendLink(link, gameId, await knownMatch(app, link.game, gameId));
}

/** Opens a file or a save of a game with a friend. One from the friend's seat counts as their link. */
export async function receiveFile(app: App, saved: SavedMatch, gameId: string): Promise<Action> {
  const { game } = saved;
  const known = await knownMatch(app, game, gameId);
  const side = opponentIn({ setup: game.setup, players: saved.players })?.side;
  if (known && opponentIn(known)?.side !== side)
    return openFriendLink({ kind: 'game', place: 'play', game, friend: gameId }, gameId, known);
  if (known && known.fixedPly >= saved.fixedPly) return openMatch(known);
  const { row } = addItem(app, saved, false, friendItemId(game.setup.game, gameId));
  return openMatch(matchFrom(app.services.newId(), revisionOf(row), saved));
}
