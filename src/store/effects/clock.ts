import { tick, timeLeft } from '../play/clock';
import { matchOf } from '../play/state';
import type { App, Effect } from '../app';

/** Wakes the store on each whole second of a running clock, to save it and to notice its end. */
export function keepTime({ services, update }: App): Effect {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (state) => {
    clearTimeout(timer);
    const match = matchOf(state);
    if (match.clock.runningSince === null) return;
    const left = timeLeft(match, match.board.turn, services.now());
    timer = setTimeout(update, left === 0 ? 0 : left % 1000 || 1000, tick);
  };
}
