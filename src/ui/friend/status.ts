// What Play says in a game with a friend.
import type { Live } from '../../engine/core/players';
import { opponentOf } from '../../engine/core/rules';
import { GAMES } from '../../engine/games';
import { isAccepted, resignerOf } from '../../store/friend/messages';
import {
  followsPass,
  hasUnsentMove,
  linkToSend,
  matchOf,
  opponentIn,
  userSide,
  type Match,
} from '../../store/play/state';
import type { State } from '../../store/state';
import type { Message } from '../MessageBox';
import { playedText } from '../text/phrases';
import { translator, type Translate } from '../text/translate';

/** `invited` is a friend who has not joined yet, and `down` a game that has no relay to reach. */
export type Presence = 'connecting' | 'down' | 'invited' | 'away' | 'here' | 'watching';

function hasMoved({ undoStack }: Match, side?: string): boolean {
  return undoStack.some(({ before }) => before.turn === side);
}

export function hasJoined(match: Match, live: Live): boolean {
  return isAccepted(live) || hasMoved(match, opponentIn(match)?.side);
}

export function presenceOf(state: State): Presence {
  const match = matchOf(state);
  const { live } = match;
  const others = live && state.friends?.rooms[live.id]?.others;
  if (!live || others === null) return 'down';
  if (!others) return 'connecting';
  if (live.seat === 'watcher') return 'watching';
  if (others.includes(live.seat === 'host' ? 'guest' : 'host')) return 'here';
  return hasJoined(match, live) ? 'away' : 'invited';
}

function isNewcomer(match: Match): boolean {
  return (
    match.live?.seat === 'guest' && match.live.round === 0 && !hasMoved(match, userSide(match))
  );
}

/** Whether the user has a link to send, and whether the game waits for that. */
export function sendingOf(match: Match, presence: Presence): 'due' | 'possible' | null {
  const resigner = resignerOf(match);
  const hasNews = resigner ? resigner === userSide(match) : linkToSend(match) && !isNewcomer(match);
  if (!hasNews || presence === 'here' || match.live?.seat === 'watcher') return null;
  // Before the first move, the link only tells the friend of the game.
  const isStart = match.undoStack.length === 0 && !resigner;
  if (presence !== 'down') return isStart ? null : 'possible';
  return isStart || resigner || hasUnsentMove(match) ? 'due' : 'possible';
}

function lastMoveText(t: Translate, match: Match): string {
  const last = match.undoStack.at(-1);
  const side = t(`side.${opponentOf(GAMES[match.setup.game], match.board.turn)}`);
  return last
    ? `${playedText(t, last)} ${followsPass(match) ? t('passes', { side }) : ''}`.trim()
    : '';
}

/** The `usual` message speaks of links, which a live game needs only while the relay is down. */
export function liveMessage(
  { language }: Translate,
  match: Match,
  usual: Message,
  presence: Presence,
): Message {
  if (!match.live) return usual;
  const t = translator(language, 'friend');
  const played = lastMoveText(t, match);
  if (match.live.seat === 'watcher')
    return match.finish ? usual : { ...usual, detail: played || t('watching.detail'), spoken: '' };
  const user = userSide(match);
  const resigner = resignerOf(match);
  if (resigner)
    return { ...usual, detail: t(resigner === user ? 'resigned.you' : 'resigned.friend') };
  if (match.finish) return usual;

  const waits = match.board.turn !== user;
  const sends = presence === 'down' && hasUnsentMove(match);
  const headline = waits && !sends ? t('friend.turn') : usual.headline;
  const intro = { headline, detail: t(`welcome.${user}`), spoken: played, side: user };
  if (isNewcomer(match)) return { ...intro, headline: `${t('welcome')} ${headline}` };
  if (waits && (presence === 'down' || presence === 'invited' || presence === 'away'))
    return { ...usual, headline, detail: t(`${presence}.detail`) };
  // A rematch swaps the sides, so each game tells the user theirs.
  if (!hasMoved(match, user)) return intro;
  return waits ? { ...usual, headline, detail: played } : usual;
}
