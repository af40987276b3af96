import { outcomeOf } from '../store/match';
import { matchOf, shownLine, shownOutcome, type State } from '../store/state';
import { wavOf } from './wav';

/** Pitches in hertz, played one after another. */
const TUNES = { move: [420], lowTime: [880], end: [523, 659, 784] };
const RATE = 8000;
const NOTE_SAMPLES = 900;
const VOLUME = 0.08;

// Audio elements rather than Web Audio, whose start blocks the page for a tenth of a second.
const players = new Map<string, HTMLAudioElement>();

function samplesOf(pitches: readonly number[]): number[] {
  return pitches.flatMap((pitch) =>
    Array.from({ length: NOTE_SAMPLES }, (_, index) => {
      const fade = (1 - index / NOTE_SAMPLES) ** 3;
      return VOLUME * fade * Math.sin((2 * Math.PI * pitch * index) / RATE);
    }),
  );
}

function play(tune: keyof typeof TUNES): void {
  const player =
    players.get(tune) ?? new Audio(URL.createObjectURL(wavOf(samplesOf(TUNES[tune]), RATE)));
  players.set(tune, player);
  // Browsers refuse sound before the first gesture, which is no fault.
  player.play().catch(() => {});
}

/** Waits until the move has been drawn. */
export function playSound(tune: keyof typeof TUNES): void {
  requestAnimationFrame(() => setTimeout(play, 0, tune));
}

export function soundChange(state: State, before: State): void {
  if (!state.settings.sound || matchOf(state).id !== matchOf(before).id) return;
  const moved = shownLine(state).undoStack.at(-1)?.before === shownLine(before).board;
  const timedOut = outcomeOf(matchOf(state))?.ending === 'time' && !matchOf(before).timedOut;
  if (timedOut || (moved && shownOutcome(state))) playSound('end');
  else if (moved) playSound('move');
}
