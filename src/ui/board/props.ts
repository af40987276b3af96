import type { Move, Side, Square } from '../../engine/core/types';
import type { Scene } from '../../store/board/scene';
import type { Shape } from './Overlay';

export interface BoardProps extends Pick<Scene, 'position' | 'last' | 'flipped' | 'turning'> {
  readonly name: string;
  /** Identifies the game on the board, so that cursors and animations reset for a new one. */
  readonly gameKey: string;
  readonly movable: readonly Square[];
  readonly selected: Square | null;
  readonly targets: readonly Square[];
  readonly marksTargets: boolean;
  readonly shapes: readonly Shape[];
  /** The side that the arrow keys play and, if two share the keyboard, the side of W A S D. */
  readonly keySides: readonly Side[];
  readonly onPress: (square: Square, keysOf?: Side) => void;
  readonly onPickUp: (square: Square) => void;
  readonly onDrop: (move: Move) => void;
}
