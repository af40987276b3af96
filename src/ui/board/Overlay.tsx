import type { ReactElement } from 'react';
import type { Mark } from '../../engine/learn/reasons';
import type { Move, Square } from '../../engine/core/types';
import { pointOf, type Point, type View } from './geometry';

/** A few characters that stand on the board for a move. */
export interface Label {
  readonly kind: 'label';
  readonly move: Move;
  readonly text: string;
  /** The same in words, for a screen reader. */
  readonly said: string;
  readonly className: string;
  /** How far it stands from the move's end toward its start, from 0 to 1. */
  readonly lean: number;
}

/** Something drawn over the squares. Any number of them can be shown at once. */
export type Shape = Mark | Label | { readonly kind: 'hint'; readonly square: Square };

/** Shows a move: a ring where it ends, and an arrow where a piece goes there. */
export function shapesOfMove({ from, to }: Move): Shape[] {
  const ring: Shape = { kind: 'hint', square: to };
  return from === null ? [ring] : [ring, { kind: 'arrow', from, to }];
}

/** A move with its reason. Its arrow is the only one: of a later move, just the piece is marked. */
export function shapesOfHint(move: Move, marks: readonly Mark[] = []): Shape[] {
  const plain = marks.map((mark): Shape =>
    mark.kind === 'arrow' ? { kind: 'good', square: mark.from } : mark,
  );
  return [...plain, ...shapesOfMove(move)];
}

/** Around the middle of a square. They differ in shape, not only in colour. */
const FIGURES = {
  hint: 'M0-.38a.38.38 0 1 0 .001 0Z',
  // Corners, which leave the piece between them free.
  good: 'M-.43-.2V-.43H-.2M.2-.43H.43V-.2M.43.2V.43H.2M-.2.43H-.43V.2',
  bad: 'M-.24-.24.24.24M.24-.24-.24.24',
  gap: 'M-.36-.36H.36V.36H-.36Z',
};

function middleOf(view: View, square: Square): Point {
  const { x, y } = pointOf(view, square);
  return { x: x + 0.5, y: y + 0.5 };
}

function drawing(view: View, shape: Exclude<Shape, Label>): { d: string; transform?: string } {
  if (shape.kind === 'path') {
    const [first, ...rest] = shape.squares.map((square) => middleOf(view, square));
    const next = rest.at(0) ?? first;
    // It starts beside the piece whose way it is, and not on its face.
    const points = [{ x: (2 * first.x + next.x) / 3, y: (2 * first.y + next.y) / 3 }, ...rest];
    return { d: `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}` };
  }
  const { x, y } = middleOf(view, shape.kind === 'arrow' ? shape.from : shape.square);
  if (shape.kind !== 'arrow') return { d: FIGURES[shape.kind], transform: `translate(${x} ${y})` };
  const to = middleOf(view, shape.to);
  const tip = Math.hypot(to.x - x, to.y - y) - 0.14;
  const degrees = (Math.atan2(to.y - y, to.x - x) * 180) / Math.PI;
  return {
    d: `M.42-.07H${tip - 0.35}v-.13L${tip} 0l-.35.2V.07H.42Z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  };
}

/** The squares' own labels say the same to a screen reader. */
export function Overlay({ view, shapes }: { view: View; shapes: readonly Shape[] }): ReactElement {
  const { rows, columns } = view.size;
  const labels = shapes.filter((shape) => shape.kind === 'label');
  return (
    <div className="overlay" aria-hidden="true">
      <svg viewBox={`0 0 ${columns} ${rows}`}>
        {shapes.map(
          (shape, index) =>
            shape.kind !== 'label' && (
              <g key={index} className={shape.kind}>
                <path className="halo" {...drawing(view, shape)} />
                <path {...drawing(view, shape)} />
              </g>
            ),
        )}
      </svg>
      {labels.map(({ move, text, className, lean }) => {
        const [start, end] = [middleOf(view, move.from ?? move.to), middleOf(view, move.to)];
        const along = (axis: keyof Point): number => end[axis] + (start[axis] - end[axis]) * lean;
        return (
          <span
            key={`${move.from}-${move.to}`}
            className={`label ${className}`}
            style={{
              left: `${(100 * along('x')) / columns}%`,
              top: `${(100 * along('y')) / rows}%`,
            }}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
}
