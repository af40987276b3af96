import copy from 'copy-to-clipboard';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { renderSVG } from 'uqr';
import { GAMES } from '../../engine/games';
import { showDialog } from '../../store/actions';
import { nameOf, rename } from '../../store/friend/games';
import { chooseSide } from '../../store/play/actions';
import { keepInvitation } from '../../store/friend/matches';
import { invitationLink } from '../../store/friend/messages';
import { isUnsentInvitation, matchOf, userSide } from '../../store/play/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { MAX_NAME_LENGTH } from '../games/ListRow';
import { useStored } from '../games/use-stored';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { passOn, urlOf, usePageForFriends } from './sending';
import { hasJoined, presenceOf } from './status';

/** The side can be chosen until the invitation is passed on: another side is another invitation. */
function Sides(): ReactElement {
  const t = useText('dialogs');
  const match = useAppState(matchOf);
  const user = userSide(match);
  return (
    <div className="invite-sides row" role="group" aria-label={t('opponent.side')}>
      {GAMES[match.setup.game].sides.map((side) => (
        <Button
          key={side}
          aria-pressed={side === user}
          disabled={side !== user && !isUnsentInvitation(match)}
          action={chooseSide(side)}
        >
          <Piece side={side} onBoard />
          {t(`youPlay.${side}`)}
        </Button>
      ))}
    </div>
  );
}

/** The invitation of the game in view, as a link and as a QR code. */
export function Invite(): ReactElement | null {
  const t = useText('friend');
  const app = useApp();
  const page = usePageForFriends();
  const match = useAppState(matchOf);
  const { live } = match;
  const isDown = useAppState(presenceOf) === 'down';
  const isJoined = !live || hasJoined(match, live);
  const [wasJoined] = useState(isJoined);
  const [copied, setCopied] = useState<boolean>();
  const storedName = useStored(nameOf);
  const [name, setName] = useState<string>();
  const nameField = useRef<HTMLInputElement>(null);
  /** The name is stored on closing, as Escape closes the dialog without leaving the field. */
  const typed = useRef<string>(undefined);

  useEffect(
    () => () => {
      app.update(keepInvitation);
      if (typed.current !== undefined)
        void rename(app, matchOf(app.store.getState()), typed.current.trim());
    },
    [app],
  );
  useEffect(() => {
    const isTyping = document.activeElement === nameField.current;
    if (isJoined && !wasJoined && !isTyping) app.update(showDialog(null));
  }, [app, isJoined, wasJoined]);

  if (!live || page === undefined) return null;
  const url = urlOf(invitationLink(match, live), page);
  const keep = (): void => app.update(keepInvitation);
  const hasSheet = 'share' in navigator;

  return (
    <div className="invite stack">
      {!wasJoined && <Sides />}
      {page === null && (
        <p className="error">
          {t('local')} <code>npm start -- --host</code>
        </p>
      )}
      {(page || isDown) && (
        <p aria-live="polite">
          {t(isDown ? 'invite.down' : wasJoined ? 'invite.watch' : 'invite.how')}
        </p>
      )}
      {live.seat === 'watcher' && <p className="aside">{t('invite.takeOver')}</p>}
      {page && (
        <img
          className="qr-code"
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}`}
          alt={t('invite.code')}
        />
      )}
      <input
        readOnly
        aria-label={t('invite.link')}
        value={url}
        onFocus={({ target }) => target.select()}
        onCopy={keep}
      />
      <div className="buttons" onClick={keep}>
        {hasSheet && (
          <Button className="primary" icon="send" onClick={() => void passOn(url)}>
            {t('invite.send')}
          </Button>
        )}
        <Button
          className={hasSheet ? undefined : 'primary'}
          onClick={() => void copy(url).then(setCopied)}
        >
          {t('invite.copy')}
        </Button>
        <span aria-live="polite">
          {copied !== undefined && t(copied ? 'invite.copied' : 'invite.notCopied')}
        </span>
      </div>
      <label className="row">
        {t('invite.name')}
        <input
          ref={nameField}
          maxLength={MAX_NAME_LENGTH}
          value={name ?? storedName ?? ''}
          onChange={({ target }) => setName((typed.current = target.value))}
          onKeyUp={({ key }) => key === 'Enter' && app.update(showDialog(null))}
        />
      </label>
    </div>
  );
}
