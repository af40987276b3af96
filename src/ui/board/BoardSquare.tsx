import { memo, type ReactElement } from 'react';
import type { Cell, Side } from '../../engine/types';
import { Piece } from '../games/Piece';

/** Each differs in shape; see board.css. */
export type Mark = 'movable' | 'selected' | 'target' | 'last-from' | 'last-to' | 'hint';

interface Props {
  readonly name: string;
  readonly label: string;
  readonly piece: Cell;
  /** Separated by spaces, so that an unchanged square is not drawn again. */
  readonly marks: string;
  readonly tabStop: boolean;
  readonly firstCursor?: Side;
  readonly secondCursor?: Side;
}

export const BoardSquare = memo(function BoardSquare(props: Props): ReactElement {
  const { name, label, piece, marks, tabStop, firstCursor, secondCursor } = props;
  return (
    <div
      role="gridcell"
      className={`square ${marks}`}
      data-square={name}
      aria-label={label}
      aria-selected={marks.includes('selected') || undefined}
      tabIndex={tabStop ? 0 : -1}
    >
      {piece && <Piece side={piece} />}
      {firstCursor && <span className="cursor cursor-first" data-cursor={firstCursor} />}
      {secondCursor && <span className="cursor cursor-second" data-cursor={secondCursor} />}
    </div>
  );
});
