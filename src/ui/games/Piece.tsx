import type { ReactElement } from 'react';
import type { Side } from '../../engine/types';

/** Drawn by pieces.css: one element with a picture lays out far quicker than an inline drawing. */
export function Piece({ side }: { side: Side }): ReactElement {
  return <span className={`piece ${side}`} />;
}
