import type { ReactElement } from 'react';
import { isComputer, type Player } from '../../engine/core/players';
import type { Side } from '../../engine/core/types';
import { rungOf } from '../../store/play/ladder';

/** A piece, drawn as a background by pieces.css, which lays out far faster than inline SVG. */
export function Piece({ side, onBoard }: { side: Side; onBoard?: boolean }): ReactElement {
  return <span className={`piece ${side}${onBoard ? ' on-board' : ''}`} />;
}

export function costumeOf(player: Player): string {
  return isComputer(player) ? rungOf(player) : player.kind;
}

/** An opponent's portrait: its side's piece, in the costume that pieces.css has for `name`. */
export function Character({ side, name }: { side: Side; name: string }): ReactElement {
  return (
    <span className={`character on-board costume-${name}`}>
      <Piece side={side} />
    </span>
  );
}
