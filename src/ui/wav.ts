/** A mono 16-bit WAV file of samples from -1 to 1. */
export function wavOf(samples: readonly number[], rate: number): Blob {
  const bytes = 2 * samples.length;
  const long = (value: number): Uint32Array<ArrayBuffer> => Uint32Array.of(value);
  const short = (value: number): Uint16Array<ArrayBuffer> => Uint16Array.of(value);
  const [pcm, channels, bytesPerSample, bitsPerSample] = [1, 1, 2, 16].map(short);
  const format = [pcm, channels, long(rate), long(2 * rate), bytesPerSample, bitsPerSample];
  const data = Int16Array.from(samples, (sample) => sample * 32767);
  return new Blob(
    ['RIFF', long(36 + bytes), 'WAVEfmt ', long(16), ...format, 'data', long(bytes), data],
    { type: 'audio/wav' },
  );
}
