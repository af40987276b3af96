import type { Move, Position, Side, Square } from '../../engine/core/types';
import type { Step, Turning } from '../../store/board/scene';
import type { Shape } from './Overlay';

export interface BoardProps {
  readonly name: string;
  /** Changes when another game comes on the board. */
  readonly gameKey: string;
  readonly position: Position;
  readonly last: Step | null;
  readonly flipped: boolean;
  readonly turning?: Turning;
  readonly movable: readonly Square[];
  readonly selected: Square | null;
  readonly targets: readonly Square[];
  readonly marksTargets: boolean;
  readonly shapes: readonly Shape[];
  /** Whose are the arrows, and, where two share the keyboard, whose are W A S D. */
  readonly keySides: readonly Side[];
  readonly onPress: (square: Square, keysOf?: Side) => void;
  readonly onPickUp: (square: Square) => void;
  readonly onDrop: (move: Move) => void;
}
