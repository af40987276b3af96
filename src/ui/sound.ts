import { outcomeOf } from '../store/match';
import { matchOf, shownLine, shownOutcome, type State } from '../store/state';

/** Pitches in hertz, played one after another. */
const TUNES = { move: [420], lowTime: [880], end: [523, 659, 784] };
const NOTE_SECONDS = 0.11;
const VOLUME = 0.05;

let audio: AudioContext | undefined;
let quietFrom = 0;

function play(tune: keyof typeof TUNES): void {
  audio ??= new AudioContext();
  if (audio.state === 'suspended') void audio.resume();
  // A reply sounds after the move it answers, but quick play builds no backlog.
  let start = Math.min(
    Math.max(audio.currentTime, quietFrom),
    audio.currentTime + 2 * NOTE_SECONDS,
  );
  for (const frequency of TUNES[tune]) {
    const oscillator = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(VOLUME / 100, start + NOTE_SECONDS);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop((start += NOTE_SECONDS));
  }
  quietFrom = start;
}

export function playSound(tune: keyof typeof TUNES): void {
  // Browsers refuse sound before the first gesture.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false)
    return;
  // Opening the audio device is slow, so it waits until the move has been drawn.
  if (audio) play(tune);
  else requestAnimationFrame(() => setTimeout(play, 0, tune));
}

export function soundChange(state: State, before: State): void {
  if (!state.settings.sound || matchOf(state).id !== matchOf(before).id) return;
  const moved = shownLine(state).undoStack.at(-1)?.before === shownLine(before).board;
  const timedOut = outcomeOf(matchOf(state))?.ending === 'time' && !matchOf(before).timedOut;
  if (timedOut || (moved && shownOutcome(state))) playSound('end');
  else if (moved) playSound('move');
}
