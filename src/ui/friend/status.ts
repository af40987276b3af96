// What Play says in a game from an invitation.
import type { Live } from '../../engine/core/players';
import { resignerOf } from '../../store/play/friend-messages';
import { hasUnsentMove, opponentIn, userSide, type Match } from '../../store/play/state';
import type { Friends } from '../../store/state';
import type { Message } from '../MessageBox';
import { playedText } from '../text/phrases';
import { translator, type Translate } from '../text/translate';

/** `invited` is a friend who has not joined yet, and `down` a relay that cannot be reached. */
export type Presence = 'connecting' | 'down' | 'invited' | 'away' | 'here' | 'watching';

function hasMoved({ undoStack }: Match, side?: string): boolean {
  return undoStack.some(({ before }) => before.turn === side);
}

export function hasJoined(match: Match, { seat, guest, round }: Live): boolean {
  return seat !== 'host' || !!guest || round > 0 || hasMoved(match, opponentIn(match)?.side);
}

export function presenceOf(match: Match, live: Live, friends?: Friends): Presence {
  const others = friends?.rooms[live.id]?.others;
  if (!others) return others === null ? 'down' : 'connecting';
  if (live.seat === 'watcher') return 'watching';
  if (others.includes(live.seat === 'host' ? 'guest' : 'host')) return 'here';
  return hasJoined(match, live) ? 'away' : 'invited';
}

/** The `usual` message speaks of links, which a live game needs only while the relay is down. */
export function liveMessage(
  { language }: Translate,
  match: Match,
  usual: Message,
  friends?: Friends,
): Message {
  const { live, undoStack, board } = match;
  if (!live) return usual;
  const t = translator(language, 'friend');
  const last = undoStack.at(-1);
  const played = last ? playedText(t, last) : '';
  if (live.seat === 'watcher')
    return match.finish ? usual : { ...usual, detail: played || t('watching.detail') };
  const user = userSide(match);
  const resigner = resignerOf(match);
  if (resigner)
    return { ...usual, detail: t(resigner === user ? 'resigned.you' : 'resigned.friend') };
  if (match.finish) return usual;

  const presence = presenceOf(match, live, friends);
  const waits = board.turn !== user;
  const sends = presence === 'down' && hasUnsentMove(match);
  const headline = waits && !sends ? t('friend.turn') : usual.headline;
  if (live.seat === 'guest' && live.round === 0 && !hasMoved(match, user)) {
    const detail = t(`welcome.${user}`);
    return { headline: `${t('welcome')} ${headline}`, detail, spoken: played, side: user };
  }
  if (!waits) return usual;
  const remark = presence === 'down' || presence === 'invited' || presence === 'away';
  return { ...usual, headline, detail: remark ? t(`${presence}.detail`) : played };
}
