// Takes in what a friend sends: by a link, in a file or over the relay.
import type { Live } from '../../engine/core/players';
import { treeOf } from '../../engine/core/tree';
import { parseLink } from '../../engine/game-records';
import { lastPosition, positionsOf } from '../../engine/games';
import type { GameLink } from '../../engine/records/link';
import type { SavedMatch } from '../../engine/records/saved-text';
import { stampAt } from '../../storage/date-name';
import { friendItemId, revisionOf } from '../../storage/item';
import { inOrder, nothing, showNotice } from '../actions';
import type { App } from '../app';
import { addItem, arrive, label } from '../games/stored-items';
import { isInView, openMatch } from '../play/changes';
import { inPlay } from '../play/place';
import { matchFrom } from '../play/saved-match';
import { createMatch, friendOf, gameOf, opponentIn, seated, type Match } from '../play/state';
import type { Action } from '../state';
import { afterMessage } from './check';
import { gameToOpen, invitations, keepGame, knownGame, openLater, type Invitation } from './games';
import { liveMatch, rematchOf, withGame, withSeat } from './matches';
import { gameIdOf, ownToken, readMessage, type Message } from './messages';

function otherSeat(live: Live): Live {
  return { ...live, seat: live.seat === 'host' ? 'guest' : 'host' };
}

/** The game of a link that is new to this device. */
function firstMatch({ services, store }: App, { game, gameId, live, resigned }: Message): Match {
  const { setup } = game;
  const { options } = store.getState().play.matches[setup.game];
  const players = seated(setup.game, lastPosition(game).turn, { kind: 'friend', gameId });
  const start = live
    ? liveMatch(services.newId(), setup, otherSeat(live), options)
    : createMatch(services.newId(), game, players, options);
  return withGame(start, game, resigned);
}

/** Why a link that agrees with the game brings nothing new, if that needs saying. */
function remarkOn({ plies }: GameLink, { game, live }: Message, known: Match): Action {
  // An invitation is also the way back to its game.
  if (live && plies === undefined) return nothing;
  const positions = positionsOf(game);
  const friendsSide = opponentIn(known)?.side;
  const lastMover = positions.at(-2)?.turn;
  const endsWithOwn = lastMover ? lastMover !== friendsSide : positions[0].turn === friendsSide;
  const isOwn = live ? live.seat === known.live?.seat : endsWithOwn;
  // The user's own links state their length, so one that does not has lost the friend's move.
  if (isOwn) return showNotice({ kind: plies === undefined ? 'cutLink' : 'ownLink' });
  return game.moves.length < known.fixedPly ? showNotice({ kind: 'oldLink' }) : nothing;
}

/** Opens a friend's link, in the item that this device has for the game if there is one. */
export async function receiveLink(app: App, link: GameLink): Promise<Action> {
  const message = readMessage(link);
  if (!message) return showNotice({ kind: 'cutLink' });
  const { game, gameId, live } = message;
  const isInvitation = link.plies === undefined;
  const later = live && isInvitation && (await openLater(app, live));
  if (later) return later;
  const known = await gameToOpen(app, game.setup.game, gameId, game.moves);
  const open = (match: Match, remark = nothing): Action =>
    inPlay(game.setup.game, inOrder(openMatch(keepGame(app, match, known)), remark));
  if (!known) return open(firstMatch(app, message));
  const next = afterMessage(known, message, ownToken(app.services));
  if (!next) return open(known, showNotice({ kind: 'changedLink', link }));
  // A player sends a move to their friend alone, so it seats whoever has only been watching.
  if (next.live?.seat === 'watcher' && live && !isInvitation)
    return open(withSeat(next, otherSeat(live)));
  return open(next, next === known ? remarkOn(link, message, known) : nothing);
}

/** Goes on from a link that disagrees with the game. The moves that give way stay as an analysis. */
export async function adoptLink(app: App, link: GameLink): Promise<Action> {
  const message = readMessage(link);
  const known = message && (await gameToOpen(app, link.game.setup.game, message.gameId));
  if (!known) return nothing;
  const game = gameOf(known);
  const stamp = { ...stampAt(app.services.date()), tags: {} };
  await arrive(app, { kind: 'analysis', game, tree: treeOf(game), path: game.moves, ...stamp });
  const live = known.live && { ...known.live, guest: message.live?.guest ?? known.live.guest };
  const next = withGame({ ...known, live }, link.game, message.resigned);
  return inPlay(game.setup.game, openMatch(keepGame(app, next, known)));
}

/** Takes back the offer to go on from other moves, once another tab has brought those. */
export function dropOutdatedOffer({ store, services, update }: App): void {
  const { notice, play } = store.getState();
  const message = notice?.kind === 'changedLink' && readMessage(notice.link);
  if (!message) return;
  const match = play.matches[message.game.setup.game];
  if (friendOf(match) === message.gameId && afterMessage(match, message, ownToken(services)))
    update(showNotice(null));
}

/** Opens a file or a save of a game with a friend. One from the friend's seat counts as their link. */
export async function receiveFile(app: App, saved: SavedMatch, friend: string): Promise<Action> {
  const { game } = saved;
  const known = await gameToOpen(app, game.setup.game, friend, game.moves);
  const side = opponentIn({ setup: game.setup, players: saved.players })?.side;
  if (known && opponentIn(known)?.side !== side)
    return receiveLink(app, {
      kind: 'game',
      place: 'play',
      game,
      friend,
      plies: game.moves.length,
    });
  if (known && known.fixedPly >= saved.fixedPly) return openMatch(known);
  const whole = { ...saved, live: known?.live };
  const { row } = addItem(app, whole, false, friendItemId(game.setup.game, friend));
  return openMatch(matchFrom(app.services.newId(), revisionOf(row), whole));
}

/** Starts the later game that a message tells of. A watcher goes along, and so does a latecomer. */
async function moveOn(app: App, from: Invitation, message: Message, told: Live): Promise<void> {
  const { game, live: own, row } = from;
  const { match: last } = await knownGame(app, game, gameIdOf(own));
  if (!last) return;
  const [id, { round, host, score }] = [app.services.newId(), told];
  const start =
    last.finish && round === own.round + 1
      ? rematchOf(id, last, own)
      : liveMatch(id, last.setup, { ...own, round, host, score }, last.options);
  if (!afterMessage(start, message, ownToken(app.services))) return;
  const kept = keepGame(app, start);
  const isUnplayed = last.undoStack.length === 0 && !last.finish;
  const isShown = app.store.getState().play.matches[game].item.id === last.item.id;
  if (isShown && (isUnplayed || own.seat === 'watcher')) app.update(openMatch(kept));
  if (row && isUnplayed) label(app, row, { deleted: true });
}

/** Takes in a link from the relay. `from` is the topic that it came on, in the room of `joined`. */
export async function receiveLine(
  app: App,
  joined: Invitation,
  from: Live['seat'],
  line: string,
): Promise<void> {
  const parsed = parseLink(line);
  if (!parsed.ok || parsed.value.kind !== 'game') return;
  const [link, message, { game }] = [parsed.value, readMessage(parsed.value), joined];
  // A message may only speak of the games of its own invitation.
  if (message?.live?.id !== joined.live.id || link.game.setup.game !== game) return;
  const told = message.live;
  if (told.seat !== from) return;
  const last = (await invitations(app)).get(told.id) ?? joined;
  if (told.round > last.live.round) await moveOn(app, last, message, told);
  const { row, match: known } = await knownGame(app, game, message.gameId, link.game.moves);
  if (!known?.live || row?.deletedAt) return;
  const next = afterMessage(known, message, ownToken(app.services));
  if (next) return void keepGame(app, next, known);
  const { seat, guest } = known.live;
  const isFriends = from === 'host' ? seat === 'guest' : seat === 'host' && guest === told.guest;
  const state = app.store.getState();
  if (isFriends && isInView(state, known) && state.play.matches[game].item.id === known.item.id)
    app.update(showNotice({ kind: 'changedLink', link }));
}
