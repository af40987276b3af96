import { catAndMouse } from '../../engine/cat-and-mouse/rules';
import { rowOf } from '../../engine/notation';
import type { Look } from './looks';

function ownMoves(plies: number): number {
  return Math.ceil(plies / 2);
}

export const catAndMouseLook: Look = {
  surface: 'checkered',
  showsCounts: false,
  canFlip: true,
  diagrams: ['---- -*-* --M- -*-*', '---- -C-- *-*- ----', '---- ---- C-C- -M--'],
  moodOf(position, outcome) {
    if (outcome) return outcome.winner === 'mouse' ? 'through' : 'caught';
    const { size, cells } = position;
    const [mouse, rearmostCat] = [cells.indexOf('mouse'), cells.indexOf('cats')];
    if (rowOf(size, mouse) <= rowOf(size, rearmostCat)) return 'through';
    const steps = catAndMouse.legalMoves({ ...position, turn: 'mouse' });
    return steps.every(({ to }) => to > mouse) ? 'cornered' : undefined;
  },
  valueLabel({ score, proven, plies }) {
    const arrow = score > 0 ? '▲' : '▼';
    return proven ? `${arrow}${plies === undefined ? '' : ownMoves(plies)}` : `${arrow}?`;
  },
  valueText(t, { score, proven, plies }) {
    const result = score > 0 ? 'wins' : 'loses';
    if (!proven) return t(score > 0 ? 'value.looksGood' : 'value.looksBad');
    return plies === undefined
      ? t(`value.${result}`)
      : t(`value.${result}In`, { count: ownMoves(plies) });
  },
};
