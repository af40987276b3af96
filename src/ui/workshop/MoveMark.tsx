import type { ReactElement } from 'react';
import { columnOf, rowOf } from '../../engine/core/notation';
import type { Move, Size } from '../../engine/core/types';

const PATHS = { better: 'M.45 0H1.5M1.15-.3 1.5 0l-.35.3', worse: 'M.45 0h.3m.37 0h.6m-.3-.3v.6' };

interface Props {
  readonly size: Size;
  readonly move: Move;
  readonly kind: keyof typeof PATHS;
}

/** An arrow for a cat's better move, or a crossed-out line for its worse. A square is one unit. */
export function MoveMark({ size, move: { from, to }, kind }: Props): ReactElement {
  const [x, y] = [columnOf(size, from ?? to), rowOf(size, from ?? to)];
  const degrees = columnOf(size, to) > x ? 45 : 135;
  return (
    <g className={kind} transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`}>
      <path className="halo" d={PATHS[kind]} />
      <path d={PATHS[kind]} />
    </g>
  );
}
