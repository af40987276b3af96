import type { ReactElement } from 'react';
import type { GameId, Position, Square } from '../../engine/types';
import { LOOKS } from '../games/looks';
import { DRAWINGS } from '../games/Piece';
import { isDark, pointOf } from './geometry';

interface Props {
  readonly game: GameId;
  readonly position: Pick<Position, 'size' | 'cells'>;
  readonly dots?: readonly Square[];
  readonly crosses?: readonly Square[];
}

/** A picture of a board, for lists and for help. */
export function MiniBoard({
  game,
  position: { size, cells },
  dots = [],
  crosses = [],
}: Props): ReactElement {
  return (
    <svg
      className={`mini-board ${LOOKS[game].surface}`}
      viewBox={`0 0 ${size.columns * 100} ${size.rows * 100}`}
      aria-hidden="true"
    >
      {cells.map((cell, square) => {
        const { x, y } = pointOf({ size, flipped: false }, square);
        return (
          <g key={square} transform={`translate(${x * 100} ${y * 100})`}>
            <rect className={isDark(size, square) ? 'dark' : 'light'} width="100" height="100" />
            {cell && DRAWINGS[cell]}
            {dots.includes(square) && <circle className="dot" cx="50" cy="50" r="16" />}
            {crosses.includes(square) && <path className="cross" d="m32 32 36 36m0-36L32 68" />}
          </g>
        );
      })}
    </svg>
  );
}
