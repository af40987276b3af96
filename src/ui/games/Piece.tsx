import type { ReactElement } from 'react';
import type { Side } from '../../engine/types';

/** Drawn by pieces.css: one element with a picture lays out far quicker than an inline drawing. */
export function Piece({ side }: { side: Side }): ReactElement {
  return <span className={`piece ${side}`} />;
}

/** An opponent: its side's piece, in the costume that pieces.css gives its name. */
export function Character({ side, name }: { side: Side; name: string }): ReactElement {
  return (
    <span className="character" data-name={name}>
      <Piece side={side} />
    </span>
  );
}
