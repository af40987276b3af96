// Games that arrive as links: an ordinary one, or a friend's next move.
import { lastPosition, outcomeOf, positionsOf, sameSetup, startsWith } from '../../engine/games';
import { isComputer, PERSON } from '../../engine/players';
import type { GameLink } from '../../engine/records/link';
import { inTurn, showNotice } from '../actions';
import type { Action } from '../state';
import { changed, replaceMatch } from './changes';
import { createMatch, finishOf, friendOf, gameOf, opponentIn, seated, type Match } from './state';

/** Shows exactly the link's position: the receiver has the side to move, so nobody adds a move. */
export function openLink({ game, timedOut }: GameLink): Action {
  return (state, context) => {
    const { players, options } = state.play.matches[game.setup.game];
    const byLink = friendOf({ players }) !== undefined;
    const opponent = players.find(isComputer) ?? (byLink ? options.computer : PERSON);
    const seats = seated(game.setup.game, lastPosition(game).turn, opponent);
    const match = createMatch(context.newId(), game, seats, options);
    const finish = finishOf(match, outcomeOf(game, timedOut));
    // Whoever played it, it was not the receiver.
    const told = finish && { ...finish, players: [PERSON, PERSON] as const };
    return replaceMatch({ ...match, finish: told })(state, context);
  };
}

/** The link that the user sends, once there is something to send. */
export function linkToSend(match: Match): GameLink | null {
  const friend = friendOf(match);
  const friendsSide = opponentIn(match)?.side;
  const isDue = match.finish
    ? match.undoStack.at(-1)?.before.turn !== friendsSide
    : match.board.turn === friendsSide;
  return friend && isDue ? { kind: 'game', place: 'play', game: gameOf(match), friend } : null;
}

/** From now on the friend may have seen the moves, so they cannot be undone. */
export function markSent({ game, friend }: GameLink): Action {
  return (state, context) => {
    const match = state.play.matches[game.setup.game];
    // The share sheet may have stayed open while the game went on.
    if (friendOf(match) !== friend || !startsWith(gameOf(match).moves, game.moves)) return state;
    return changed(
      state,
      { ...match, fixedPly: Math.max(match.fixedPly, game.moves.length) },
      context,
    );
  };
}

/** What is wrong with a link, beside the game as this device knows it. */
function faultOf({ game }: GameLink, known: Match): 'ownLink' | 'oldLink' | 'changedLink' | null {
  const own = gameOf(known).moves;
  if (!sameSetup(game.setup, known.setup)) return 'changedLink';
  const friendsSide = opponentIn(known)?.side;
  const positions = positionsOf(game);
  if (startsWith(own, game.moves)) {
    const lastMover = positions.at(-2)?.turn;
    const isOwn = lastMover ? lastMover !== friendsSide : positions[0].turn === friendsSide;
    return isOwn ? 'ownLink' : game.moves.length < own.length ? 'oldLink' : null;
  }
  const added = positions.slice(own.length, -1);
  const continues = startsWith(game.moves, own) && added.every(({ turn }) => turn === friendsSide);
  return continues ? null : 'changedLink';
}

/** Opens a friend's link, in the entry that this device has for the game if there is one. */
export function openFriendLink(link: GameLink, gameId: string, known?: Match): Action {
  const { game } = link;
  const fault = known && faultOf(link, known);
  if (fault) return inTurn(replaceMatch(known), showNotice({ kind: fault, link }));
  if (known?.undoStack.length === game.moves.length) return replaceMatch(known);
  return (state, context) => {
    const friend = { kind: 'friend', gameId } as const;
    const players = known?.players ?? seated(game.setup.game, lastPosition(game).turn, friend);
    const { options } = known ?? state.play.matches[game.setup.game];
    const match = createMatch(known?.id ?? context.newId(), game, players, options);
    return replaceMatch({ ...match, fixedPly: game.moves.length })(state, context);
  };
}
