import type { ReactElement } from 'react';
import type { Move } from '../../engine/types';
import { pointOf, type Point, type View } from './geometry';

export interface Badge {
  readonly move: Move;
  readonly text: string;
  readonly proven: boolean;
  readonly best: boolean;
  readonly losing: boolean;
}

/** A point along a move, from the middle of its first square to the middle of its last. */
function along(view: View, { from, to }: Move, fraction: number): Point {
  const [start, end] = [pointOf(view, from ?? to), pointOf(view, to)];
  return {
    x: start.x + (end.x - start.x) * fraction + 0.5,
    y: start.y + (end.y - start.y) * fraction + 0.5,
  };
}

function Arrow({ view, move }: { view: View; move: Move }): ReactElement {
  const [tail, tip] = [along(view, move, 0.3), along(view, move, 0.9)];
  const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return (
    <svg viewBox={`0 0 ${view.size.columns} ${view.size.rows}`}>
      <path
        className="hint-arrow"
        transform={`translate(${tail.x} ${tail.y}) rotate(${degrees})`}
        d="M0-.07H.5V-.2L.85 0 .5.2V.07H0Z"
      />
    </svg>
  );
}

interface Props {
  readonly view: View;
  readonly badges: readonly Badge[];
  readonly hint: Move | null;
}

/** What is drawn across squares. The squares' labels say the same to a screen reader. */
export function Overlay({ view, badges, hint }: Props): ReactElement {
  return (
    <div className="overlay" aria-hidden="true">
      {hint && hint.from !== null && <Arrow view={view} move={hint} />}
      {badges.map(({ move, text, proven, best, losing }) => {
        // Two pieces can reach one square, so a shared badge leans toward its own piece.
        const shared = badges.some((other) => other.move.to === move.to && other.move !== move);
        const { x, y } = along(view, move, shared ? 0.62 : 1);
        return (
          <span
            key={`${move.from}-${move.to}`}
            className={`badge ${proven ? 'proven' : 'estimate'} ${best ? 'best' : ''} ${losing ? 'losing' : ''}`}
            style={{
              left: `${(100 * x) / view.size.columns}%`,
              top: `${(100 * y) / view.size.rows}%`,
            }}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
}
