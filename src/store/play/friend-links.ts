// Takes in the links that a friend sends.
import { sameSetup, startsWith } from '../../engine/core/rules';
import { lastPosition, positionsOf } from '../../engine/games';
import type { GameLink } from '../../engine/records/link';
import { inOrder, showNotice } from '../actions';
import type { Action } from '../state';
import { openMatch, replaceMatch } from './changes';
import { createMatch, gameOf, opponentIn, seated, type Match } from './state';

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

/** Opens a friend's link, in the item that this device has for the game if there is one. */
export function openFriendLink(link: GameLink, gameId: string, known?: Match): Action {
  const { game } = link;
  const fault = known && faultOf(link, known);
  if (fault) return inOrder(openMatch(known), showNotice({ kind: fault, link }));
  if (known?.undoStack.length === game.moves.length) return openMatch(known);
  return (state, context) => {
    const friend = { kind: 'friend', gameId } as const;
    const players = known?.players ?? seated(game.setup.game, lastPosition(game).turn, friend);
    const { options } = known ?? state.play.matches[game.setup.game];
    const match = createMatch(context.newId(), game, players, options);
    return replaceMatch({ ...match, item: known?.item ?? match.item, fixedPly: game.moves.length })(
      state,
      context,
    );
  };
}
