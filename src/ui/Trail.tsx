import type { ReactElement, ReactNode } from 'react';
import './trail.css';

const COLUMNS = 4;

export interface TrailStop {
  readonly key: string;
  /** Whether the stretch from this stop to the next is drawn as walked. */
  readonly done: boolean;
  /** A link or a button that starts with an element of the class `plate`. */
  readonly content: ReactNode;
}

/** A path that winds over the kitchen floor, from stop to stop, and ends at the cheese. */
export function Trail({
  label,
  stops,
}: {
  label: string;
  stops: readonly TrailStop[];
}): ReactElement {
  function placeOf(index: number): { className: string; style: { gridArea: string } } {
    const [row, step] = [Math.floor(index / COLUMNS), index % COLUMNS];
    const isBack = row % 2 === 1;
    const way = `${isBack ? 'leftward' : 'rightward'}${step === COLUMNS - 1 ? ' turning' : ''}`;
    return {
      className: stops[index]?.done ? `${way} done` : way,
      style: { gridArea: `${row + 1} / ${isBack ? COLUMNS - step : step + 1}` },
    };
  }
  return (
    <ol className="trail" aria-label={label}>
      {stops.map(({ key, content }, index) => (
        <li key={key} {...placeOf(index)}>
          {content}
        </li>
      ))}
      {stops.length % COLUMNS > 0 && (
        <li className="trail-end" style={placeOf(stops.length).style} aria-hidden="true" />
      )}
    </ol>
  );
}
