import type { ReactElement } from 'react';
import { showDialog, showNotice } from '../../store/actions';
import { keepInvitation } from '../../store/friend/matches';
import { claimed, moveLink } from '../../store/friend/messages';
import { markSent } from '../../store/play/actions';
import { linkToSend, matchOf } from '../../store/play/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import { passOn, urlOf, usePageForFriends } from './sending';
import { presenceOf, sendingOf } from './status';

/** "Send your move", unless the friend is there to get it from the relay. */
export function FriendAction(): ReactElement {
  const t = useText('friend');
  const app = useApp();
  const page = usePageForFriends();
  const match = useAppState(matchOf);
  const sending = sendingOf(match, useAppState(presenceOf));
  if (!sending) return <span />;

  async function send(): Promise<void> {
    const link = match.live
      ? moveLink(match, claimed(match.live, app.services))
      : linkToSend(match);
    const outcome = link && (await passOn(urlOf(link, page)));
    if (!link || outcome === 'cancelled') return;
    [keepInvitation, markSent(link)].forEach(app.update);
    if (outcome === 'copied') app.update(showNotice({ kind: 'linkCopied' }));
    if (outcome === 'failed') app.update(showDialog('share'));
  }

  return (
    <Button className={sending === 'due' ? 'primary' : undefined} onClick={() => void send()}>
      {t('send')}
    </Button>
  );
}
