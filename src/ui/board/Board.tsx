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

interface SquareContent {
  piece?: Side;
  /** The square's extra CSS classes, from board.css. */
  marks?: string;
  /** The square's marks and shapes in words, for screen readers. */
  spoken?: string;
  tabStop?: boolean;
  firstCursor?: Side;
  secondCursor?: Side;
}

const BoardSquare = memo(function BoardSquare(
  props: SquareContent & { name: string },
): ReactElement {
  const { name, piece, marks = '', spoken = '', tabStop, firstCursor, secondCursor } = props;
  const t = useText();
  return (
    <div
      role="gridcell"
      className={`square${marks}`}
      data-square={name}
      aria-label={`${name}, ${t(`square.${piece ?? 'empty'}`)}${spoken}`}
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
  /** What is on the row's squares, indexed by column on screen. Plain squares are left out. */
  readonly content?: Partial<Record<number, SquareContent>>;
}

/** A row of squares. Its props are compared by value, so a click renders only the changed rows. */
const Row = memo(
  function Row({ view, row, content }: RowProps): ReactElement {
    const { size } = view;
    return (
      <div role="row">
        {Array.from({ length: size.columns }, (_, column) => (
          <BoardSquare
            key={column}
            name={makeSquare(size, squareIn(view, row * size.columns + column))}
            {...content?.[column]}
          />
        ))}
      </div>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Draws a position and reports presses and drags. It knows no game's rules. */
export function Board(props: BoardProps): ReactElement {
  const { position, last, keySides, shapes } = props;
  const t = useText();
  const view = { size: position.size, flipped: props.flipped, ...props.turning };
  const grid = useRef<HTMLDivElement>(null);
  const cursors = useCursors(grid, view, props);
  const { handlers, dropped } = usePointer(view, props);
  useMotion(grid, view, props, dropped);
  const twoCursors = keySides.length > 1 && cursors.keysUsed;

  const rows: Partial<Record<number, SquareContent>>[] = [];
  function contentOf(square: Square): SquareContent {
    const { x, y } = pointOf(view, square);
    return ((rows[y] ??= {})[x] ??= {});
  }
  function addMark(square: Square | null | undefined, mark: string, words?: string): void {
    if (typeof square !== 'number') return;
    const content = contentOf(square);
    if (mark) content.marks = `${content.marks ?? ''} ${mark}`;
    if (words) content.spoken = `${content.spoken ?? ''}, ${words}`;
  }
  position.cells.forEach((piece, square) => piece && (contentOf(square).piece = piece));
  contentOf(cursors.squares[cursors.keySet]).tabStop = true;
  if (twoCursors) {
    contentOf(cursors.squares[0]).firstCursor = keySides[0];
    contentOf(cursors.squares[1]).secondCursor = keySides[1];
  }
  for (const square of props.movable) addMark(square, 'movable');
  addMark(props.selected, 'selected', t('square.selected'));
  if (props.marksTargets)
    for (const square of props.targets) addMark(square, 'target', t('square.target'));
  addMark(last?.move.from, 'last-from');
  addMark(last?.move.to, 'last-to', t('square.last'));
  for (const shape of shapes) {
    if (shape.kind === 'label') addMark(shape.move.to, '', shape.spoken);
    else if ('square' in shape) addMark(shape.square, '', t(`square.${shape.kind}`));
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
            <Row key={row} view={view} row={row} content={rows[row]} />
          ))}
        </div>
        <Pieces {...view} position={position} last={last} />
        {shapes.length > 0 && <Overlay view={view} shapes={shapes} />}
      </div>
    </div>
  );
}
