import { memo, useRef, type ReactElement } from 'react';
import { makeSquare } from '../../engine/core/notation';
import type { Side, Square } from '../../engine/core/types';
import { useText } from '../text/translate';
import { onDemand } from '../on-demand';
import { pointOf, squareIn, type View } from './geometry';
import { Pieces } from './Pieces';
import type { BoardProps } from './props';
import { useCursors } from './use-cursors';
import { useMotion } from './use-motion';
import { squareOfEvent, usePointer } from './use-pointer';

const Overlay = onDemand(async () => (await import('./Overlay')).Overlay);

const Coordinates = memo(function Coordinates(view: View): ReactElement {
  const { size, transposed } = view;
  const names = (length: number, stride: number, isLetter?: boolean): ReactElement[] =>
    Array.from({ length }, (_, index) => {
      const name = makeSquare(size, squareIn(view, index * stride));
      return <span key={index}>{isLetter ? name[0] : name.slice(1)}</span>;
    });
  return (
    <>
      <div className="coordinates column-names" aria-hidden="true">
        {names(size.columns, 1, !transposed)}
      </div>
      <div className="coordinates row-names" aria-hidden="true">
        {names(size.rows, size.columns, transposed)}
      </div>
    </>
  );
});

/** How a square differs from an empty one. */
interface Notes {
  piece?: Side;
  /** Classes that each differ in shape; see board.css. */
  marks?: string;
  /** What the marks and shapes say, for a screen reader. */
  said?: string;
  tabStop?: boolean;
  firstCursor?: Side;
  secondCursor?: Side;
}

const BoardSquare = memo(function BoardSquare(props: Notes & { name: string }): ReactElement {
  const { name, piece, marks = '', said = '', tabStop, firstCursor, secondCursor } = props;
  const t = useText();
  return (
    <div
      role="gridcell"
      className={`square${marks}`}
      data-square={name}
      aria-label={`${name}, ${t(`square.${piece ?? 'empty'}`)}${said}`}
      aria-selected={marks.includes('selected') || undefined}
      tabIndex={tabStop ? 0 : -1}
    >
      {firstCursor && <span className="cursor cursor-first" data-cursor={firstCursor} />}
      {secondCursor && <span className="cursor cursor-second" data-cursor={secondCursor} />}
    </div>
  );
});

interface RowProps {
  readonly view: View;
  readonly row: number;
  /** By column on screen. */
  readonly notes?: Partial<Record<number, Notes>>;
}

/** A click changes few rows, and only those are drawn again. */
const Row = memo(
  function Row({ view, row, notes }: RowProps): ReactElement {
    const { size } = view;
    return (
      <div role="row">
        {Array.from({ length: size.columns }, (_, column) => (
          <BoardSquare
            key={column}
            name={makeSquare(size, squareIn(view, row * size.columns + column))}
            {...notes?.[column]}
          />
        ))}
      </div>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Knows no rules: it draws what it is given and reports what is done to its squares. */
export function Board(props: BoardProps): ReactElement {
  const { position, last, hands, shapes } = props;
  const t = useText();
  const view = { size: position.size, flipped: props.flipped, ...props.turning };
  const grid = useRef<HTMLDivElement>(null);
  const cursors = useCursors(grid, view, props);
  const { handlers, takeDropped } = usePointer(view, props);
  useMotion(grid, view, props, takeDropped);
  const twoCursors = hands.length > 1 && cursors.keysUsed;

  const rows: Partial<Record<number, Notes>>[] = [];
  function notesOn(square: Square): Notes {
    const { x, y } = pointOf(view, square);
    return ((rows[y] ??= {})[x] ??= {});
  }
  function note(square: Square | null | undefined, mark: string, words?: string): void {
    if (typeof square !== 'number') return;
    const notes = notesOn(square);
    if (mark) notes.marks = `${notes.marks ?? ''} ${mark}`;
    if (words) notes.said = `${notes.said ?? ''}, ${words}`;
  }
  position.cells.forEach((piece, square) => piece && (notesOn(square).piece = piece));
  notesOn(cursors.squares[cursors.hand]).tabStop = true;
  if (twoCursors) {
    notesOn(cursors.squares[0]).firstCursor = hands[0];
    notesOn(cursors.squares[1]).secondCursor = hands[1];
  }
  for (const square of props.movable) note(square, 'movable');
  note(props.selected, 'selected', t('square.selected'));
  if (props.marksTargets)
    for (const square of props.targets) note(square, 'target', t('square.target'));
  note(last?.move.from, 'last-from');
  note(last?.move.to, 'last-to', t('square.last'));
  for (const shape of shapes) {
    if (shape.kind === 'label') note(shape.move.to, '', shape.said);
    else if ('square' in shape) note(shape.square, '', t(`square.${shape.kind}`));
  }

  return (
    <div className="board-area">
      <div className={`board${twoCursors ? ' two-cursors' : ''}${view.flipped ? ' flipped' : ''}`}>
        <Coordinates {...view} />
        <div
          ref={grid}
          role="grid"
          aria-label={props.name}
          {...handlers}
          onFocus={(event) => cursors.follow(squareOfEvent(view, event))}
        >
          {Array.from({ length: view.size.rows }, (_, row) => (
            <Row key={row} view={view} row={row} notes={rows[row]} />
          ))}
        </div>
        <Pieces {...view} position={position} last={last} />
        {shapes.length > 0 && <Overlay view={view} shapes={shapes} />}
      </div>
    </div>
  );
}
