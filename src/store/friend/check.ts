// The one check that every message has to pass, whether a link or the relay has brought it.
import type { Live } from '../../engine/core/players';
import { sameSetup, startsWith } from '../../engine/core/rules';
import type { Game, Side } from '../../engine/core/types';
import { GAMES, positionsOf } from '../../engine/games';
import { atPly, gameOf, opponentIn, userSide, type Match } from '../play/state';
import { withGame, withSeat } from './matches';
import { resignerOf, type Message } from './messages';

/** The side that made each move. */
function movers(game: Game): Side[] {
  return positionsOf(game)
    .slice(0, -1)
    .map(({ turn }) => turn);
}

/** A friend can only add their own moves, and only resign for themselves. A watcher hears both. */
function merged(known: Match, { game, resigned }: Message): Match | null {
  const own = gameOf(known);
  const speaksFor = (side: Side): boolean =>
    known.live?.seat === 'watcher' || side === opponentIn(known)?.side;
  const isBehind = startsWith(own.moves, game.moves);
  const continues =
    startsWith(game.moves, own.moves) && movers(game).slice(own.moves.length).every(speaksFor);
  if (!isBehind && !continues) return null;
  // If both resign at the same moment, both copies must settle on the same one.
  const resigner = GAMES[game.setup.game].sides.find(
    (side) => side === resignerOf(known) || (side === resigned && speaksFor(side)),
  );
  const next = withGame(known, isBehind ? own : game, resigner);
  return isBehind && resignerOf(next) === resignerOf(known) ? known : next;
}

/**
 * Whether the sender is right, where two devices name different guests. In the first game the seat
 * goes to whoever has sent more of its moves. Otherwise the first claim stands, or the host's word.
 */
function prevails(known: Match, own: Live, game: Game, told: Live): boolean {
  const count = (of: Game): number => movers(of).filter((side) => side !== own.host).length;
  const lead = own.round > 0 ? 0 : count(game) - count(gameOf(atPly(known, known.fixedPly)));
  return lead === 0 ? !!told.guest && (!own.guest || told.seat === 'host') : lead > 0;
}

/** Whether a game differs from ours in moves that the host has already made or answered. */
function rewrites(known: Match, { host }: Live, { moves }: Game): boolean {
  const own = gameOf(known);
  const settled = own.moves.slice(0, movers(own).lastIndexOf(host) + 1);
  return !startsWith(moves, settled) && !startsWith(settled, moves);
}

/** The game once the sender's `guest` has won the seat. A guest who loses it watches from then on. */
function reseated(known: Match, own: Live, message: Message, token: string): Match | null {
  const guest = message.live?.guest;
  if (own.seat === 'host') {
    const next = merged(known, message);
    return next && withSeat(next, { ...own, guest: guest ?? own.guest });
  }
  if (own.seat === 'guest' && rewrites(known, own, message.game)) return null;
  const seat = guest === token ? 'guest' : 'watcher';
  return withGame(withSeat(known, { ...own, seat, guest }), message.game, message.resigned);
}

/**
 * The game after a message: `known` itself if nothing is new, and null if the two disagree.
 * `token` is this browser's.
 */
export function afterMessage(known: Match, message: Message, token: string): Match | null {
  const { game, resigned, live: told } = message;
  const own = known.live;
  if (!sameSetup(game.setup, known.setup) || (own && told && own.host !== told.host)) return null;
  const next = merged(known, message);
  // A plain link does not say which guest moved, so the host leaves the seat open until one claims it.
  if (!told)
    return next && next !== known && own?.seat === 'host' && own.round === 0
      ? withSeat(next, { ...own, guest: undefined })
      : next;
  // A game that came by a file or a plain link becomes live with its invitation.
  if (!own)
    return (
      next && withSeat(next, { ...told, seat: userSide(next) === told.host ? 'host' : 'guest' })
    );

  const isContested = told.guest !== (own.seat === 'guest' ? (own.guest ?? token) : own.guest);
  if (isContested && prevails(known, own, game, told)) return reseated(known, own, message, token);
  const hasLostSeat = told.seat === 'guest' && isContested && told.guest !== undefined;
  if (next) return hasLostSeat ? known : next;
  // A watcher has no moves of their own to guard, and follows the host.
  return own.seat === 'watcher' && told.seat === 'host' ? withGame(known, game, resigned) : null;
}
