import type { Level, Side, Size } from '../types';

/** For advice after a loss, without solving the board. */
export function neverLoses({ rows, columns }: Size, level: Level, computer: Side): boolean {
  const winner = columns === 6 && rows >= 6 ? 'mouse' : 'cats';
  return (
    computer === winner && (level === 'perfect' || (level === 'strategy' && winner === 'cats'))
  );
}
