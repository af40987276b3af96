import { memo, useRef, type ReactElement } from 'react';
import { makeColumn, makeSquare } from '../../engine/notation';
import type { Cell, Move, Side, Square } from '../../engine/types';
import { BoardSquare } from './BoardSquare';
import { seen, sizeVariables, type View } from './geometry';
import { Overlay, type Badge } from './Overlay';
import { useCursors, type CursorSetup } from './use-cursors';
import { squareOfEvent, useDrag } from './use-drag';
import { useMotion } from './use-motion';

interface Props {
  readonly name: string;
  readonly view: View;
  readonly cells: readonly Cell[];
  readonly lastSquare: Square | null;
  readonly badges: readonly Badge[];
  readonly hint: Move | null;
  /** Whose are the arrows, and whose W A S D. */
  readonly hands: readonly [Side, Side];
  readonly cursors: CursorSetup;
  readonly squares: readonly { readonly label: string; readonly marks: string }[];
  readonly onPress: (square: Square, keysOf?: Side) => void;
}

const Coordinates = memo(function Coordinates({ size, flipped }: View): ReactElement {
  const inOrder = (length: number): number[] =>
    Array.from({ length }, (_, index) => (flipped ? length - 1 - index : index));
  return (
    <>
      <div className="coordinates column-names" aria-hidden="true">
        {inOrder(size.columns).map((column) => (
          <span key={column}>{makeColumn(column)}</span>
        ))}
      </div>
      <div className="coordinates row-names" aria-hidden="true">
        {inOrder(size.rows).map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
    </>
  );
});

/** Knows no rules: it draws what it is given and reports the squares that are pressed. */
export function Board(props: Props): ReactElement {
  const { view, cells, hands, onPress } = props;
  const { rows, columns } = view.size;
  const grid = useRef<HTMLDivElement>(null);
  const cursors = useCursors(grid, view, props.cursors, (square, hand) =>
    onPress(square, hands[hand]),
  );
  const { handlers, takeDropped } = useDrag(view, onPress);
  useMotion(grid, view, cells, props.lastSquare, takeDropped);
  const twoCursors = props.cursors.split && cursors.keysUsed;

  function renderSquare(place: Square): ReactElement {
    const square = seen(view, place);
    return (
      <BoardSquare
        key={place}
        name={makeSquare(view.size, square)}
        label={props.squares[square].label}
        piece={cells[square]}
        marks={props.squares[square].marks}
        tabStop={square === cursors.squares[cursors.hand]}
        firstCursor={twoCursors && square === cursors.squares[0] ? hands[0] : undefined}
        secondCursor={twoCursors && square === cursors.squares[1] ? hands[1] : undefined}
      />
    );
  }

  return (
    <div className="board-area" style={sizeVariables(view.size)}>
      <div className={`board ${twoCursors ? 'two-cursors' : ''}`}>
        <Coordinates {...view} />
        <div
          ref={grid}
          role="grid"
          aria-label={props.name}
          {...handlers}
          onFocus={(event) => {
            const square = squareOfEvent(view, event);
            if (square !== null) cursors.follow(square);
          }}
        >
          {Array.from({ length: rows }, (_, row) => (
            <div role="row" key={row}>
              {Array.from({ length: columns }, (_, column) => renderSquare(row * columns + column))}
            </div>
          ))}
        </div>
        <Overlay view={view} badges={props.badges} hint={props.hint} />
      </div>
    </div>
  );
}
