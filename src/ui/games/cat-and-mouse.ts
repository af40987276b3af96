import type { Look } from './look';

function ownMoves(plies: number): number {
  return Math.ceil(plies / 2);
}

export const catAndMouseLook: Look = {
  surface: 'checkered',
  showsCounts: false,
  canFlip: true,
  graphRange: 1,
  badge({ score, proven, plies }) {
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
