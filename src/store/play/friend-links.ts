// Takes in the links that a friend sends.
import type { Live } from '../../engine/core/players';
import { lastPosition, positionsOf } from '../../engine/games';
import type { GameLink } from '../../engine/records/link';
import { inOrder, showNotice } from '../actions';
import type { Action } from '../state';
import { openMatch, storeMatch } from './changes';
import { liveMatch, merged, reseated, withGame } from './friend-matches';
import type { Message } from './friend-messages';
import { createMatch, opponentIn, seated, userSide, type Match } from './state';

function storeAndOpen(match: Match): Action {
  return (state, context) => openMatch(storeMatch(match, context, context.date))(state, context);
}

function otherSeat(live: Live): Live {
  return { ...live, seat: live.seat === 'host' ? 'guest' : 'host' };
}

/** Opens a game that is new to this device. */
function openFirst({ game, gameId, live, resigned }: Message): Action {
  return (state, context) => {
    const { setup } = game;
    const { options } = state.play.matches[setup.game];
    const players = seated(setup.game, lastPosition(game).turn, { kind: 'friend', gameId });
    const start = live
      ? liveMatch(context.newId(), setup, otherSeat(live), options)
      : createMatch(context.newId(), game, players, options);
    return storeAndOpen(withGame(start, game, resigned))(state, context);
  };
}

/** Why a link that agrees with the game brings nothing new, if that needs saying. */
function remarkOn(
  { plies }: GameLink,
  { game, live }: Message,
  known: Match,
): 'ownLink' | 'oldLink' | 'cutLink' | null {
  // An invitation is also the way back to its game.
  if (live && plies === undefined) return null;
  const positions = positionsOf(game);
  const friendsSide = opponentIn(known)?.side;
  const lastMover = positions.at(-2)?.turn;
  const endsWithOwn = lastMover ? lastMover !== friendsSide : positions[0].turn === friendsSide;
  const isOwn = live ? live.seat === known.live?.seat : endsWithOwn;
  // The user's own links state their length, so one that does not has lost the friend's move.
  if (isOwn) return plies === undefined ? 'cutLink' : 'ownLink';
  return game.moves.length < known.fixedPly ? 'oldLink' : null;
}

/** A game that came by a file or a plain link becomes live once its invitation is opened. */
function withInvitation(match: Match, live?: Live): Match {
  if (!live || match.live) return match;
  return { ...match, live: { ...live, seat: userSide(match) === live.host ? 'host' : 'guest' } };
}

/** Opens a friend's link, in the item that this device has for the game if there is one. */
export function openFriendLink(link: GameLink, message: Message, known?: Match): Action {
  if (!known) return openFirst(message);
  const { live } = message;
  if (known.live?.seat === 'watcher' && live?.guest)
    return storeAndOpen(reseated(known, otherSeat(live), message));
  const next = merged(known, message, known.live?.seat === 'watcher');
  if (!next) return inOrder(openMatch(known), showNotice({ kind: 'changedLink', link }));
  const match = withInvitation(next, live);
  if (match !== known) return storeAndOpen(match);
  const remark = remarkOn(link, message, known);
  return inOrder(openMatch(known), showNotice(remark && { kind: remark }));
}

/** Goes on from a message that disagrees with the game, because the user has chosen so. */
export function adopt({ game, resigned }: Message, known: Match): Action {
  return storeAndOpen(withGame(known, game, resigned));
}
