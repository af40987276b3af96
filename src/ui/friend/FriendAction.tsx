import type { ReactElement } from 'react';
import type { GameLink } from '../../engine/records/link';
import { showDialog, showNotice } from '../../store/actions';
import { markSent } from '../../store/play/actions';
import { keepInvitation } from '../../store/play/friend-matches';
import { moveLink, resignerOf } from '../../store/play/friend-messages';
import { hasUnsentMove, linkToSend, matchOf, userSide, type Match } from '../../store/play/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { passOn, urlOf, usePageForFriends } from './sending';
import { presenceOf } from './status';

/** The link with the user's last move or resignation, if the friend may be waiting for one. */
function linkOf(match: Match): GameLink | null {
  const resigner = resignerOf(match);
  const isDue = resigner ? resigner === userSide(match) : linkToSend(match);
  return isDue && match.live ? moveLink(match, match.live) : linkToSend(match);
}

/** "Send your move", unless the friend is there to get it from the relay. */
export function FriendAction(): ReactElement {
  const t = useText('friend');
  const app = useApp();
  const page = usePageForFriends();
  const match = useAppState(matchOf);
  const presence = useAppState(
    ({ friends }) => match.live && presenceOf(match, match.live, friends),
  );
  const link = presence === 'here' ? null : linkOf(match);
  if (!link || match.live?.seat === 'watcher') return <span />;

  async function send(sent: GameLink): Promise<void> {
    const outcome = await passOn(urlOf(sent, page));
    if (outcome === 'cancelled') return;
    [keepInvitation, markSent(sent)].forEach(app.update);
    if (outcome === 'copied') app.update(showNotice({ kind: 'linkCopied' }));
    if (outcome === 'failed') app.update(showDialog('share'));
  }

  // Sending is the next step after a move, and also before the first move, as an invitation.
  const isDue = (presence ?? 'down') === 'down' && isNextStep(match);
  return (
    <Button className={isDue ? 'primary' : undefined} onClick={() => void send(link)}>
      {t('send')}
    </Button>
  );
}

/** Whether, without a relay, the game waits for the user to send a link. */
export function isNextStep(match: Match): boolean {
  return (
    linkOf(match) !== null &&
    (hasUnsentMove(match) || match.undoStack.length === 0 || !!resignerOf(match))
  );
}
