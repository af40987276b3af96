import { useEffect, useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { countPieces, type Side } from '../../engine/core/types';
import { isTimed, timeControlOf, timeLeft } from '../../store/play/clock';
import { isLostOnTime, type Match } from '../../store/play/state';
import { useApp, useAppState } from '../app-context';
import { LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/Piece';
import { useText } from '../text/translate';
import { playSound } from '../sound';

const REDRAW_MS = 200;
const LOW_SECONDS = 5;

function ClockFace({ match, side }: { match: Match; side: Side }): ReactElement {
  const t = useText();
  const { services } = useApp();
  const sound = useAppState((state) => state.settings.sound);
  const [now, setNow] = useState(0);
  const running = match.clock.runningSince !== null && side === match.board.turn;
  const count = Math.ceil(timeLeft(match, side, now) / 1000);
  const low = running && count <= LOW_SECONDS;
  const minutes = `${Math.floor(count / 60)}:${String(count % 60).padStart(2, '0')}`;

  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(services.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running, services]);

  useEffect(() => {
    if (low && sound) playSound('tick');
  }, [low, sound, count]);

  return (
    <>
      <span
        role="timer"
        className={`clock${running ? ' running' : ''}${low ? ' low' : ''}`}
        aria-label={t(running ? 'clock.left' : 'clock.paused', { count })}
      >
        {timeControlOf(match)?.per === 'game' ? minutes : t('clock.seconds', { count })}
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {low && t('clock.low')}
      </span>
    </>
  );
}

/** Each side's disc count and clock. A clock per move is shown only for the side to move. */
export function Scoreboard({ match }: { match: Match }): ReactElement {
  const t = useText();
  const { setup, board, finish } = match;
  const control = timeControlOf(match);
  const showsTime = (side: Side): boolean =>
    isTimed(match, side) &&
    (control?.per === 'game' || (side === board.turn && (!finish || isLostOnTime(match))));
  return (
    <div className={`scoreboard ${control ? `per-${control.per}` : ''}`}>
      {GAMES[setup.game].sides.map((side) => (
        <p key={side} className={side === board.turn && !finish ? 'row to-move' : 'row'}>
          <Piece side={side} onBoard />
          <span className="visually-hidden">{t(`side.${side}`)} </span>
          {LOOKS[setup.game].showsCounts && <b>{countPieces(board, side)}</b>}
          {showsTime(side) ? (
            <ClockFace match={match} side={side} />
          ) : (
            control && <span className="clock" />
          )}
        </p>
      ))}
    </div>
  );
}
