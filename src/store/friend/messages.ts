// What friends tell each other: the whole game so far. A link and the relay carry the same text.
import type { Live } from '../../engine/core/players';
import { opponentOf } from '../../engine/core/rules';
import type { Game, Side } from '../../engine/core/types';
import { GAMES } from '../../engine/games';
import type { GameLink } from '../../engine/records/link';
import { gameOf, type Match } from '../play/state';
import type { Services } from '../services';

export interface Message {
  readonly gameId: string;
  readonly game: Game;
  /** As the sender has it. Absent in a game that only goes by link. */
  readonly live?: Live;
  readonly resigned?: Side;
}

/** The secret, the host's side, the score, the guest's token, who resigned, and who sends it. */
const LIVE_FIELD =
  /^([\da-f]{32})-([a-z]+)-(\d{1,6})-(\d{1,6})(?:-([\da-f]{32}))?(?:-([a-z]+)_resigned)?-(host|guest)$/;
const REMATCH_ID = /^(.+)_([1-9]\d{0,5})$/;
const TOKEN_KEY = 'guest-token';

/** Each rematch is a game with an id of its own. */
export function gameIdOf({ id, round }: Pick<Live, 'id' | 'round'>): string {
  return round > 0 ? `${id}_${round}` : id;
}

/** Tells this browser from others that open the same invitation. All its tabs share it. */
export function ownToken({ device, newSecret }: Services): string {
  const token = device.get(TOKEN_KEY) ?? newSecret();
  device.set(TOKEN_KEY, token);
  return token;
}

/** A newcomer claims the guest's seat with the first message that they send, by either carrier. */
export function claimed(live: Live, services: Services): Live {
  return live.seat === 'guest' && !live.guest ? { ...live, guest: ownToken(services) } : live;
}

export function resignerOf({ setup, finish }: Match): Side | undefined {
  const { winner, ending } = finish?.outcome ?? {};
  return winner && ending === 'resignation' ? opponentOf(GAMES[setup.game], winner) : undefined;
}

function linkOf(game: Game, live: Live, resigned?: Side): GameLink {
  const { secret, host, score, guest, seat } = live;
  const parts = [secret, host, ...score, guest, resigned && `${resigned}_resigned`, seat];
  const field = parts.filter((part) => part !== undefined).join('-');
  return { kind: 'game', place: 'play', game, friend: gameIdOf(live), live: field };
}

/** The link with a player's game as it stands. Whoever opens it takes the other seat. */
export function moveLink(match: Match, live: Live): GameLink {
  return { ...linkOf(gameOf(match), live, resignerOf(match)), plies: match.undoStack.length };
}

/** The link that seats the first to open it, and lets everyone after them watch. */
export function invitationLink({ setup }: Match, live: Live): GameLink {
  return linkOf({ setup, moves: [] }, { ...live, seat: 'host', guest: undefined });
}

/** Null if a part of the link is missing. */
export function readMessage({
  game,
  friend: gameId,
  plies,
  live: field,
}: GameLink): Message | null {
  if (!gameId || game.moves.length < (plies ?? 0)) return null;
  if (field === undefined) return { gameId, game };
  const [, secret, hostName, hostWins, guestWins, guest, resigner, seat] =
    LIVE_FIELD.exec(field) ?? [];
  const [host, resigned] = [hostName, resigner].map((name) =>
    GAMES[game.setup.game].sides.find((side) => side === name),
  );
  if (!host) return null;
  const [, id = gameId, round = 0] = REMATCH_ID.exec(gameId) ?? [];
  const score = [Number(hostWins), Number(guestWins)] as const;
  const live = { id, secret, seat: seat as Live['seat'], host, round: Number(round), score, guest };
  return { gameId, game, live, resigned };
}

/** Whether an invitation is known to have reached the friend. */
export function isAccepted({ seat, guest, round }: Live): boolean {
  return seat !== 'host' || !!guest || round > 0;
}
