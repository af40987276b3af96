import type { ReactElement } from 'react';
import type { Mark } from '../../engine/learn/reasons';
import type { Move, Square } from '../../engine/core/types';
import { pointOf, type Point, type View } from './geometry';

/** A short text on the board, such as a move's value. */
export interface Label {
  readonly kind: 'label';
  readonly move: Move;
  readonly text: string;
  /** The label in full words, for screen readers. */
  readonly spoken: string;
  readonly className: string;
  /** How far the label is shifted from the move's end toward its start, from 0 to 1. */
  readonly shift: number;
}

export type Shape = Mark | Label | { readonly kind: 'hint'; readonly square: Square };

/** The shapes for a move: a ring on its target, and an arrow if a piece moves there. */
export function shapesOfMove({ from, to }: Move): Shape[] {
  const ring: Shape = { kind: 'hint', square: to };
  return from === null ? [ring] : [ring, { kind: 'arrow', from, to }];
}

/** The shapes for a hint. The reason's arrows become marks, so only the hinted move has one. */
export function shapesOfHint(move: Move, marks: readonly Mark[] = []): Shape[] {
  const plain = marks.map((mark): Shape =>
    mark.kind === 'arrow' ? { kind: 'good', square: mark.from } : mark,
  );
  return [...plain, ...shapesOfMove(move)];
}

/** SVG paths centred on a square. Each has its own outline, so colour is not needed to read it. */
const FIGURES = {
  hint: 'M0-.38a.38.38 0 1 0 .001 0Z',
  // Four corner brackets, which leave the piece visible.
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
    // The path starts a third of the way into its first step, to keep off the piece's face.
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

/** Draws shapes over the board. Screen readers get the same from the squares' labels. */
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
      {labels.map(({ move, text, className, shift }) => {
        const [start, end] = [middleOf(view, move.from ?? move.to), middleOf(view, move.to)];
        const along = (axis: keyof Point): number => end[axis] + (start[axis] - end[axis]) * shift;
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
