import type { Mark } from '../../engine/reasons';
import type { GameId, Outcome, Position } from '../../engine/types';
import { catAndMouseLook } from './cat-and-mouse';
import { reversiLook } from './reversi';

/** All that the page knows of one game, apart from its messages and drawings. */
export interface Look {
  /** The class that gives the board its colours. */
  readonly surface: 'checkered' | 'felt';
  readonly showsCounts: boolean;
  readonly canFlip: boolean;
  /** Help's three pictures. Spaces part the rows; `*` is a dot and `!` a cross. */
  readonly diagrams: readonly string[];
  /** Which marks of the computer's own reason to draw, once the user is to move in `position`. */
  opponentsMarks(marks: readonly Mark[], position: Position): readonly Mark[];
  /** How the pieces feel about a position, for pieces.css. */
  moodOf?(position: Position, outcome: Outcome | null): string | undefined;
}

export const LOOKS: Readonly<Record<GameId, Look>> = {
  'cat-and-mouse': catAndMouseLook,
  reversi: reversiLook,
};
