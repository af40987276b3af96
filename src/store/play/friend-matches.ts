// The match of a game with a friend, and the one check that every message has to pass.
import { PERSON, type Live, type Options, type Players } from '../../engine/core/players';
import { opponentOf, sameSetup, startsWith } from '../../engine/core/rules';
import type { Game, Setup, Side } from '../../engine/core/types';
import { GAMES, positionsOf } from '../../engine/games';
import { friendItemId, isStored, newRevision } from '../../storage/item';
import type { Action, State } from '../state';
import { ended, showMatch, storeMatch, changeBoard } from './changes';
import { gameIdOf, readMessage, resignerOf, type Message } from './friend-messages';
import {
  createMatch,
  finishOf,
  friendOf,
  gameOf,
  matchOf,
  opponentIn,
  seated,
  userSide,
  type Match,
} from './state';

function playersOf({ game }: Setup, live: Live): Players {
  if (live.seat === 'watcher') return [PERSON, PERSON];
  const own = live.seat === 'host' ? live.host : opponentOf(GAMES[game], live.host);
  return seated(game, own, { kind: 'friend', gameId: gameIdOf(live) });
}

/** A game of an invitation before its first move, as `live.seat` sees it. */
export function liveMatch(id: string, setup: Setup, live: Live, options: Options): Match {
  const match = createMatch(id, { setup, moves: [] }, playersOf(setup, live), options);
  return { ...match, live, item: newRevision(friendItemId(setup.game, gameIdOf(live))) };
}

/** The match with these moves in place of its own. None of them can be undone. */
export function withGame(match: Match, game: Game, resigned?: Side): Match {
  const { id, players, options, item, live } = match;
  const next = { ...createMatch(id, game, players, options), item, live };
  const winner = resigned && opponentOf(GAMES[game.setup.game], resigned);
  // A move may have ended the game while a resignation was on its way.
  const finish = next.finish ?? finishOf(next, winner ? { winner, ending: 'resignation' } : null);
  return { ...next, finish, fixedPly: game.moves.length };
}

/** The same item, with the sender's game as it is and the user in another seat. */
export function reseated(known: Match, live: Live, { game, resigned }: Message): Match {
  return withGame({ ...known, live, players: playersOf(game.setup, live) }, game, resigned);
}

/**
 * Adds what is new in a message: `known` itself if nothing is, and null if the two disagree. A
 * friend can only add their own moves, and only resign for themselves. To a watcher, a message
 * speaks `forBoth`.
 */
export function merged(known: Match, message: Message, forBoth = false): Match | null {
  const [own, { game, live, resigned }] = [gameOf(known), message];
  if (!sameSetup(game.setup, own.setup)) return null;
  if (live && known.live && live.host !== known.live.host) return null;
  const speaksFor = (side: Side): boolean => forBoth || side === opponentIn(known)?.side;
  const isBehind = startsWith(own.moves, game.moves);
  const added = positionsOf(game).slice(own.moves.length, -1);
  const continues = startsWith(game.moves, own.moves) && added.every(({ turn }) => speaksFor(turn));
  if (!isBehind && !continues) return null;
  // If both resign at the same moment, both copies must settle on the same one.
  const resigner = GAMES[game.setup.game].sides.find(
    (side) => side === resignerOf(known) || (side === resigned && speaksFor(side)),
  );
  const next = withGame(known, isBehind ? own : game, resigner);
  return isBehind && resignerOf(next) === resignerOf(known) ? known : next;
}

/** The wins of the host and of the guest, with this game if it is over. */
export function scoreOf({ finish }: Match, { score, host }: Live): Live['score'] {
  const winner = finish?.outcome.winner;
  return winner ? [score[0] + Number(winner === host), score[1] + Number(winner !== host)] : score;
}

/** The next game of the invitation, with the sides swapped. Both friends work out the same one. */
export function rematchOf(id: string, match: Match, live: Live): Match {
  const host = opponentOf(GAMES[match.setup.game], live.host);
  const next = { ...live, host, round: live.round + 1, score: scoreOf(match, live) };
  return liveMatch(id, match.setup, next, match.options);
}

/** Whether a notice about differing moves no longer holds, since another tab has brought them. */
export function isNoticeOutdated({ notice, play }: State): boolean {
  const message = notice?.kind === 'changedLink' && readMessage(notice.link);
  if (!message) return false;
  const match = play.matches[message.game.setup.game];
  return friendOf(match) === message.gameId && merged(match, message) !== null;
}

export const resign: Action = (state, context) => {
  const match = matchOf(state);
  if (match.finish) return state;
  const resigned = withGame(match, gameOf(match), userSide(match));
  return ended(changeBoard(state, resigned, context), context);
};

/** Stores the invitation in view, since it may have been passed on. */
export const keepInvitation: Action = (state, context) => {
  const match = matchOf(state);
  if (!match.live || isStored(match.item)) return state;
  return showMatch(state, storeMatch(match, context), context);
};
