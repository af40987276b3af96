import { memo, type ReactElement } from 'react';
import type { Position, Side, Square } from '../../engine/core/types';
import type { Step } from '../../store/board/scene';
import { pointOf, type Point, type View } from './geometry';

const orders = new WeakMap<Position, readonly Square[]>();

/** Orders the squares so that a moved piece keeps its index, and thus its key and DOM element. */
function orderOf(position: Position, last: Step | null): readonly Square[] {
  const before = last && orders.get(last.before);
  const { from = null, to = -1 } = last?.move ?? {};
  const swapped = (square: Square): Square =>
    from === null ? square : square === from ? to : square === to ? from : square;
  const order = orders.get(position) ?? before?.map(swapped) ?? [...position.cells.keys()];
  orders.set(position, order);
  return order;
}

const PlacedPiece = memo(function PlacedPiece(
  props: Point & { side: Side; square: Square },
): ReactElement {
  const { side, square, x, y } = props;
  const style = { translate: `${100 * x}% ${100 * y}%` };
  return <span className={`piece ${side}`} data-at={square} style={style} />;
});

interface Props extends View {
  readonly position: Position;
  readonly last: Step | null;
}

/** The pieces, in a layer over the squares, so that a move needs no layout. */
export const Pieces = memo(function Pieces({ position, last, ...view }: Props): ReactElement {
  return (
    <div className="pieces">
      {orderOf(position, last).flatMap((square, key) => {
        const side = position.cells[square];
        return side ? (
          <PlacedPiece key={key} {...{ side, square }} {...pointOf(view, square)} />
        ) : (
          []
        );
      })}
    </div>
  );
});

export function pieceElement(grid: Element | null, square: Square): HTMLElement | null {
  return grid?.parentElement?.querySelector(`[data-at="${square}"]`) ?? null;
}
