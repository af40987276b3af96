import type { ReactElement, ReactNode } from 'react';
import { GAMES } from '../engine/games';
import { useAppState } from './app-context';
import { Piece } from './pieces/Piece';

/** The kitchen in which the two sides face each other. It shows only where the screen has room. */
export function Stage({ children }: { children?: ReactNode }): ReactElement {
  const sides = useAppState((state) => GAMES[state.game].sides);
  return (
    <div className="stage" aria-hidden="true">
      {sides.map((side) => (
        <span key={side} className={`figure figure-${side}`}>
          <Piece side={side} />
        </span>
      ))}
      {children}
    </div>
  );
}
