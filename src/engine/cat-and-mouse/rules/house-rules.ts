// The starts of Fox and Hounds: the mouse picks its square on the bottom row, and either side begins.
import type { Setup, Size } from '../../core/types';
import { usualCells } from './start';

export function houseStarts(size: Size): Setup[] {
  const usual = usualCells(size);
  const lanes = Array.from({ length: size.columns / 2 }, (_, lane) => lane);
  return (['mouse', 'cats'] as const).flatMap((first) =>
    lanes.map((lane): Setup => {
      const square = (size.rows - 1) * size.columns + 2 * lane + 1;
      const setup = { game: 'cat-and-mouse', size, first } as const;
      if (first === 'mouse' && usual[square]) return setup;
      const cells = usual.with(usual.indexOf('mouse'), null).with(square, 'mouse');
      return { ...setup, cells };
    }),
  );
}
