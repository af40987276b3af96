/** A pitch in hertz, and a length in milliseconds. */
type Note = readonly [number, number];

// prettier-ignore
const TUNES = {
  move: [[420, 110]],
  tick: [[880, 110]],
  timeout: [[440, 160], [440, 160], [294, 500]],
  win: [[523, 120], [659, 120], [784, 120], [1047, 220], [784, 120], [1047, 600]],
  loss: [[392, 320], [349, 320], [311, 700]],
  draw: [[523, 200], [587, 200], [523, 500]],
} satisfies Record<string, readonly Note[]>;

type Sound = keyof typeof TUNES;

const RATE = 16_000;
const PEAK = 3000;
/** The length of a note's fade-in, without which it would start with a click. */
const ATTACK_SAMPLES = 60;
const GESTURES = ['pointerup', 'keydown'];

// Sounds use audio elements, since starting Web Audio blocks the page for a tenth of a second.
const players: Partial<Record<string, HTMLAudioElement>> = {};

/** Renders a tune as fading sine waves in a mono 16-bit WAV file. */
function recordingOf(tune: readonly Note[]): Blob {
  const notes = tune.map(([pitch, ms]) =>
    new Int16Array((ms * RATE) / 1000).map((_, index, { length }) => {
      const strength = Math.min(index / ATTACK_SAMPLES, (1 - index / length) ** 3);
      return PEAK * strength * Math.sin((2 * Math.PI * pitch * index) / RATE);
    }),
  );
  const bytes = notes.reduce((sum, note) => sum + note.byteLength, 0);
  const format = [Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)];
  const header = ['RIFF', Uint32Array.of(36 + bytes), 'WAVEfmt ', Uint32Array.of(16), ...format];
  return new Blob([...header, 'data', Uint32Array.of(bytes), ...notes], { type: 'audio/wav' });
}

/** Safari lets an element play at any time once it has been loaded inside a gesture. */
function loadPlayers(): void {
  for (const name of Object.keys(TUNES)) {
    const player = (players[name] ??= new Audio());
    if (player.paused) player.load();
  }
}

/** Lets sounds play at any time after the user's next tap or key press. */
export function unlockSound(): void {
  // An ambient session obeys an iPhone's silent switch, and leaves the user's music playing.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  for (const type of GESTURES) addEventListener(type, loadPlayers, { capture: true, once: true });
}

function play(name: Sound): void {
  const player = (players[name] ??= new Audio());
  player.src ||= URL.createObjectURL(recordingOf(TUNES[name]));
  // The browser refuses to play until a gesture has unlocked sound, so wait for the next gesture.
  player.play().catch(unlockSound);
}

/** Plays a sound after the next paint, so as not to delay a move. Ignores the sound setting. */
export function playSound(name: Sound): void {
  requestAnimationFrame(() => setTimeout(play, 0, name));
}
