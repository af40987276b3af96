import type { Level, Side, Size } from '../types';

export function neverLoses(size: Size, level: Level, computer: Side): boolean {
  return (
    level === 'perfect' && computer === (size.columns === 6 && size.rows >= 6 ? 'mouse' : 'cats')
  );
}
