import { useEffect, useState, type ReactElement } from 'react';
import { LOW_TIME_MS, timeLeft, type Clock } from '../../store/clock';
import { useAppState } from '../app-context';
import { Icon } from '../Icon';
import { useText } from '../messages/text-context';
import { playSound } from '../sound';

const REDRAW_MS = 200;

export function ClockFace({
  clock,
  allowanceMs,
}: {
  clock: Clock;
  allowanceMs: number;
}): ReactElement {
  const t = useText();
  const sound = useAppState((state) => state.settings.sound);
  const [now, setNow] = useState(0);
  const running = clock.runningSince !== null;
  const seconds = Math.ceil(timeLeft(clock, allowanceMs, now) / 1000);
  const low = running && seconds * 1000 <= LOW_TIME_MS;

  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(Date.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running]);

  useEffect(() => {
    if (low && sound) playSound('tick');
  }, [low, sound, seconds]);

  return (
    <>
      <span
        role="timer"
        className={`clock ${running ? 'running' : ''} ${low ? 'low' : ''}`}
        aria-label={t(running ? 'clock.left' : 'clock.paused', { count: seconds })}
      >
        <Icon name={running ? 'clock' : 'pause'} />
        {t('clock.seconds', { count: seconds })}
      </span>
      <span className="unseen" aria-live="assertive">
        {low && t('clock.low')}
      </span>
    </>
  );
}
