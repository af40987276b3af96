import type { ReactElement } from 'react';
import type { GameId, Position, Square } from '../../engine/core/types';
import { LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/Piece';
import { isDark, sizeVariables } from './geometry';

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
    <span
      className={`mini-board ${LOOKS[game].surface}`}
      style={sizeVariables(size)}
      aria-hidden="true"
    >
      {cells.map((cell, square) => (
        <i key={square} className={isDark(size, square) ? 'dark' : 'light'}>
          {cell && <Piece side={cell} />}
          {dots.includes(square) && <span className="dot" />}
          {crosses.includes(square) && <span className="cross" />}
        </i>
      ))}
    </span>
  );
}
