import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { rowOf } from '../../engine/core/notation';
import type { Mark } from '../../engine/learn/reasons';
import type { GameId, Outcome, Position, Side } from '../../engine/core/types';

/** How the UI presents one game, apart from its texts and drawings. */
export interface Look {
  /** The class that gives the board its colours. */
  readonly surface: 'checkered' | 'felt';
  /** The piece that stands for the game. */
  readonly mascot: Side;
  readonly showsCounts: boolean;
  readonly canFlip: boolean;
  /** Whether Play keeps to pictures: it names no squares, and offers Show me after a loss. */
  readonly pointsAtBoard: boolean;
  /** The boards that Options offers by name. Without these it lists all sizes. */
  readonly namedBoards?: readonly (6 | 8 | 10)[];
  /** The three boards pictured in Help. Spaces separate rows; `*` is a dot and `!` a cross. */
  readonly diagrams: readonly string[];
  /** Filters the marks that explain the computer's move, so that none reads as a hint. */
  opponentsMarks(marks: readonly Mark[], position: Position): readonly Mark[];
  /** Chooses the pieces' facial expressions, as a `data-mood` value of pieces.css. */
  moodOf?(position: Position, outcome: Outcome | null): string | undefined;
}

const catAndMouseLook: Look = {
  surface: 'checkered',
  mascot: 'mouse',
  showsCounts: false,
  canFlip: true,
  pointsAtBoard: true,
  namedBoards: [6, 8, 10],
  diagrams: ['---- -*-* --M- -*-*', '---- -C-- *-*- ----', '---- ---- C-C- -M--'],
  // Marking the mouse's escape route would tell a user who plays the cats what to block.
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
  mascot: 'black',
  showsCounts: true,
  canFlip: false,
  pointsAtBoard: false,
  diagrams: ['---X --O- -O-- *OOX', '---X --X- -X-- XXXX', '*!-- !!-- ---- ----'],
  // A mark on an empty square would pass for a hint, or for a warning against a legal move.
  opponentsMarks: (marks, { cells }) =>
    marks.filter((mark) => 'square' in mark && cells[mark.square]),
};

export const LOOKS: Readonly<Record<GameId, Look>> = {
  'cat-and-mouse': catAndMouseLook,
  reversi: reversiLook,
};
