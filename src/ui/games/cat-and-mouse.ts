import { catAndMouse } from '../../engine/cat-and-mouse/rules';
import { rowOf } from '../../engine/notation';
import type { Look } from './looks';

export const catAndMouseLook: Look = {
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
