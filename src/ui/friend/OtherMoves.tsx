import type { ReactElement } from 'react';
import type { GameLink } from '../../engine/records/link';
import { showNotice } from '../../store/actions';
import { adoptLink } from '../../store/friend/receiving';
import { follow, goTo } from '../../store/navigation';
import { useApp } from '../app-context';
import { Button } from '../Button';
import { useText } from '../text/translate';
import './friend.css';

/** The choice between the user's game and a friend's message that disagrees with it. */
export function OtherMoves({ link }: { link: GameLink }): ReactElement {
  const t = useText('friend');
  const app = useApp();

  /** The choice stays open, though going elsewhere closes a notice about a link. */
  async function look(): Promise<void> {
    await follow(app, { ...link, place: 'analyse' });
    app.update(showNotice({ kind: 'changedLink', link }));
  }

  return (
    <div className="other-moves buttons">
      <Button onClick={() => void goTo(app, () => adoptLink(app, link))}>{t('other.adopt')}</Button>
      <Button action={showNotice(null)}>{t('other.keep')}</Button>
      <Button onClick={() => void look()}>{t('look')}</Button>
    </div>
  );
}
