import type { ReactElement } from 'react';
import type { Side } from '../../engine/types';
import { CAT, MOUSE } from './cat-and-mouse';
import { BLACK_DISC, WHITE_DISC } from './reversi';

/** Each fits a box of 100 by 100. */
export const DRAWINGS: Readonly<Record<Side, ReactElement>> = {
  mouse: MOUSE,
  cats: CAT,
  black: BLACK_DISC,
  white: WHITE_DISC,
};

export function Piece({ side }: { side: Side }): ReactElement {
  return (
    <svg className="piece" viewBox="0 0 100 100" aria-hidden="true">
      {DRAWINGS[side]}
    </svg>
  );
}
