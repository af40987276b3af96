// The match of a game with a friend, and what a player can do with it besides moving.
import { PERSON, type Live, type Options, type Players } from '../../engine/core/players';
import { opponentOf } from '../../engine/core/rules';
import type { Game, Setup, Side } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import { friendItemId, isStored, newRevision } from '../../storage/item';
import { changeBoard, ended, showMatch, storeMatch } from '../play/changes';
import {
  createMatch,
  finishOf,
  gameOf,
  matchOf,
  seated,
  userSide,
  type Match,
} from '../play/state';
import type { Action } from '../state';
import { gameIdOf } from './messages';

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
  const { id, players, options, item, live, givenPlies } = match;
  const next = { ...createMatch(id, game, players, options), item, live, givenPlies };
  const winner = resigned && opponentOf(GAMES[game.setup.game], resigned);
  // A move may have ended the game while a resignation was on its way.
  const finish = next.finish ?? finishOf(next, winner ? { winner, ending: 'resignation' } : null);
  return { ...next, finish, fixedPly: game.moves.length };
}

export function withSeat(match: Match, live: Live): Match {
  const players = playersOf(match.setup, live);
  return { ...match, live, players, finish: match.finish && { ...match.finish, players } };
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
