// Finds what this device has of a game with a friend, for a link, a file or the relay that brings
// more of it.
import type { Live } from '../../engine/core/players';
import { startsWith } from '../../engine/core/rules';
import { treeOf } from '../../engine/core/tree';
import type { Game, GameId } from '../../engine/core/types';
import type { GameLink } from '../../engine/records/link';
import type { SavedMatch } from '../../engine/records/saved-text';
import { localTime } from '../../storage/date-name';
import { friendItemId, revisionOf } from '../../storage/item';
import { joinEdits, sameEdits } from '../../storage/merge';
import type { Row } from '../../storage/rows';
import { nothing, showNotice } from '../actions';
import type { App } from '../app';
import { openMatch } from '../play/changes';
import { adopt, openFriendLink } from '../play/friend-links';
import { gameIdOf, readMessage } from '../play/friend-messages';
import { inPlay } from '../play/place';
import { matchFrom } from '../play/saved-match';
import { gameOf, opponentIn, type Match } from '../play/state';
import type { Action } from '../state';
import { addItem, arrive, label } from './stored-items';

/** A row of a game that has an invitation. */
export interface InvitedRow {
  readonly row: Row;
  readonly game: GameId;
  readonly live: Live;
}

/** The games of all invitations, the bin included, and the latest change first. */
export async function invitedRows({ services }: App): Promise<InvitedRow[]> {
  const rows = await (await services.repository()).list({ withFriend: true });
  return rows.flatMap((row) => {
    const { summary } = row;
    return 'live' in summary && summary.live ? { row, game: summary.game, live: summary.live } : [];
  });
}

/** Of the games of one invitation, the last rematch. */
export function lastRound(rows: readonly InvitedRow[], { id }: Live): InvitedRow | undefined {
  return rows.filter(({ live }) => live.id === id).sort((a, b) => b.live.round - a.live.round)[0];
}

/**
 * The game as this device knows it best. Where two tabs hold different unsent moves, the one that
 * agrees with `arrived` stands, and takes the other's place.
 */
export async function knownGame(
  { services, store }: App,
  game: GameId,
  gameId: string,
  arrived: Game['moves'] = [],
): Promise<{ row?: Row; match?: Match }> {
  const id = friendItemId(game, gameId);
  const rows = await (await services.repository()).read(id);
  const shown = store.getState().play.matches[game];
  const agrees = (match: Match): number => {
    const own = gameOf(match).moves;
    const isAnswered = own.length > match.fixedPly && startsWith(arrived, own);
    return Number(startsWith(arrived, own.slice(0, match.fixedPly))) + Number(isAnswered);
  };
  const known = rows
    .flatMap(({ row, content }) =>
      content?.kind === 'match'
        ? { row, match: matchFrom(services.newId(), revisionOf(row), content) }
        : [],
    )
    .sort(
      ({ match: a }, { match: b }) =>
        b.fixedPly - a.fixedPly || agrees(b) - agrees(a) || b.undoStack.length - a.undoStack.length,
    );
  // An invitation is not stored until it has been passed on.
  if (known.length === 0) return shown.live && shown.item.id === id ? { match: shown } : {};
  const [{ row, match: best }] = known;
  const superseded = known.filter(
    ({ match }) =>
      opponentIn(match)?.side === opponentIn(best)?.side &&
      startsWith(gameOf(best).moves, gameOf(match).moves.slice(0, match.fixedPly)),
  );
  const edits = joinEdits(superseded.map(({ match }) => match.item.edits));
  if (shown.item.id === id && sameEdits(shown.item.edits, edits)) return { row, match: shown };
  const live = superseded.find(({ match }) => match.live)?.match.live;
  return { row, match: { ...best, live, item: { ...best.item, edits } } };
}

/** The known game, for the user to open: it leaves the bin if need be. */
export async function gameToOpen(
  ...[app, ...which]: Parameters<typeof knownGame>
): Promise<Match | undefined> {
  const { row, match } = await knownGame(app, ...which);
  if (row?.deletedAt) label(app, row, { deleted: false });
  return match;
}

export async function receiveLink(app: App, link: GameLink): Promise<Action> {
  const message = readMessage(link);
  if (!message) return showNotice({ kind: 'cutLink' });
  const { game, gameId, live } = message;
  const id = game.setup.game;
  // An invitation leads to its last rematch.
  const last = live && link.plies === undefined && lastRound(await invitedRows(app), live);
  const latest = last && (await gameToOpen(app, last.game, gameIdOf(last.live)));
  if (latest && last.live.round > live.round) return inPlay(last.game, openMatch(latest));
  return inPlay(id, openFriendLink(link, message, await gameToOpen(app, id, gameId, game.moves)));
}

/** Goes on from a link that disagrees with the game. The moves that give way stay as an analysis. */
export async function adoptLink(app: App, link: GameLink): Promise<Action> {
  const message = readMessage(link);
  const known = message && (await gameToOpen(app, link.game.setup.game, message.gameId));
  if (!known) return nothing;
  const [game, date] = [gameOf(known), app.services.date()];
  const stamp = { name: localTime(date), savedAt: new Date(date).toISOString(), tags: {} };
  await arrive(app, { kind: 'analysis', game, tree: treeOf(game), path: game.moves, ...stamp });
  return inPlay(game.setup.game, adopt(message, known));
}

/** Opens a file or a save of a game with a friend. One from the friend's seat counts as their link. */
export async function receiveFile(app: App, saved: SavedMatch, gameId: string): Promise<Action> {
  const { game } = saved;
  const known = await gameToOpen(app, game.setup.game, gameId, game.moves);
  const side = opponentIn({ setup: game.setup, players: saved.players })?.side;
  const link = { kind: 'game', place: 'play', game, friend: gameId } as const;
  if (known && opponentIn(known)?.side !== side)
    return openFriendLink({ ...link, plies: game.moves.length }, { gameId, game }, known);
  if (known && known.fixedPly >= saved.fixedPly) return openMatch(known);
  const whole = { ...saved, live: known?.live };
  const { row } = addItem(app, whole, false, friendItemId(game.setup.game, gameId));
  return openMatch(matchFrom(app.services.newId(), revisionOf(row), whole));
}
