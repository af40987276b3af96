import { useEffect, useState, type ReactElement } from 'react';
import type { Live } from '../../engine/core/players';
import { showDialog } from '../../store/actions';
import { followInvitations } from '../../store/effects/relay';
import { openRematch } from '../../store/friend/games';
import { goTo, reviewMatch } from '../../store/navigation';
import { resign, scoreOf } from '../../store/friend/matches';
import { matchOf, type Match } from '../../store/play/state';
import { useApp, useAppState } from '../app-context';
import { Button } from '../Button';
import { focusBoard } from '../keyboard';
import { useText } from '../text/translate';
import { hasJoined, presenceOf, sendingOf } from './status';

/** The wins so far, the user's first. A watcher sees them by this game's sides. */
function Score({ match, live }: { match: Match; live: Live }): ReactElement | null {
  const t = useText('friend');
  const [host, guest] = scoreOf(match, live);
  if (live.round === 0 && !match.finish) return null;
  const [own, other] = live.seat === 'guest' ? [guest, host] : [host, guest];
  const side = t(`side.${live.host}`);
  const isWatcher = live.seat === 'watcher';
  const label = isWatcher ? t('score.side', { side, own, other }) : t('score.you', { own, other });
  return (
    <b className="score" role="img" aria-label={label} title={label}>
      {isWatcher && `${side} `}
      {own}–{other}
    </b>
  );
}

/** Stands in for the offers in a live game: who is there, the score, and Resign or Rematch. */
export function FriendBar({ live }: { live: Live }): ReactElement {
  const t = useText('friend');
  const app = useApp();
  const match = useAppState(matchOf);
  const presence = useAppState(presenceOf);
  const isBehind = useAppState(
    ({ friends }) => (friends?.rooms[live.id]?.lastRound ?? 0) > live.round,
  );
  /** The id of the match in which Resign was pressed once. */
  const [doubted, setDoubted] = useState<string>();
  const plays = live.seat !== 'watcher';
  useEffect(() => followInvitations(app), [app]);

  // These buttons disappear when pressed, so the board takes over the focus first.
  const pressed = (act: () => unknown) => (): void => {
    focusBoard();
    setDoubted(undefined);
    act();
  };

  if (doubted === match.id && !match.finish) {
    // Play on is where Resign was, so that a double tap does not resign.
    return (
      <div className="offer-bar friend-bar row">
        <p>{t('resign.question')}</p>
        <Button onClick={pressed(() => app.update(resign))}>{t('resign')}</Button>
        <Button autoFocus onClick={pressed(() => {})}>
          {t('resign.cancel')}
        </Button>
      </div>
    );
  }
  const offersRematch = isBehind || (plays && match.finish);
  return (
    <div className="offer-bar friend-bar row">
      <Button
        className={`quiet presence ${presence}`}
        aria-haspopup="dialog"
        title={t('invitation')}
        action={showDialog('invite')}
      >
        <span className="truncate" aria-live="polite">
          {t(presence)}
        </span>
      </Button>
      <Score {...{ match, live }} />
      {!hasJoined(match, live) && !match.finish && (
        <Button aria-haspopup="dialog" action={showDialog('invite')}>
          {t('invitation')}
        </Button>
      )}
      {hasJoined(match, live) && plays && !match.finish && !isBehind && (
        <Button onClick={() => setDoubted(match.id)}>{t('resign')}</Button>
      )}
      {match.finish && !isBehind && match.undoStack.length > 0 && (
        <Button onClick={() => void reviewMatch(app)}>{t('review')}</Button>
      )}
      {offersRematch && (
        <Button
          className={sendingOf(match, presence) === 'due' ? undefined : 'primary'}
          onClick={pressed(() => goTo(app, () => openRematch(app)))}
        >
          {t(isBehind ? 'rematch.join' : 'rematch')}
        </Button>
      )}
    </div>
  );
}
