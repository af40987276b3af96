import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { rowOf } from '../../engine/core/notation';
import type { Mark } from '../../engine/learn/reasons';
import type { GameId, Outcome, Position } from '../../engine/core/types';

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

const catAndMouseLook: Look = {
  surface: 'checkered',
  showsCounts: false,
  canFlip: true,
  diagrams: ['---- -*-* --M- -*-*', '---- -C-- *-*- ----', '---- ---- C-C- -M--'],
  // The mouse's way out would do the cats' work for them.
  opponentsMarks: (marks, { turn }) => (turn === 'cats' ? [] : marks),
  moodOf(position, outcome) {
    if (outcome) return outcome.winner === 'mouse' ? 'through' : 'caught';
    const { size, cells } = position;
    const [mouse, rearmostCat] = [cells.indexOf('mouse'), cells.indexOf('cats')];
    if (rowOf(size, mouse) <= rowOf(size, rearmostCat)) return 'through';
    const steps = catAndMouse.legalMoves({ ...position, turn: 'mouse' });
    return steps.every(({ to }) => to > mouse) ? 'cornered' : undefined;
  },
};

const reversiLook: Look = {
  surface: 'felt',
  showsCounts: true,
  canFlip: false,
  diagrams: ['---X --O- -O-- *OOX', '---X --X- -X-- XXXX', '*!-- !!-- ---- ----'],
  // A mark on an empty square would pass for a hint, or for a warning against a legal move.
  opponentsMarks: (marks, { cells }) =>
    marks.filter((mark) => 'square' in mark && cells[mark.square]),
};

export const LOOKS: Readonly<Record<GameId, Look>> = {
  'cat-and-mouse': catAndMouseLook,
  reversi: reversiLook,
};
