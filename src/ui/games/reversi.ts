import type { Look } from './looks';

export const reversiLook: Look = {
  surface: 'felt',
  showsCounts: true,
  canFlip: false,
  diagrams: ['---X --O- -O-- *OOX', '---X --X- -X-- XXXX', '*!-- !!-- ---- ----'],
  valueLabel({ score }) {
    const discs = Math.round(score);
    return `${discs > 0 ? '+' : discs < 0 ? '−' : ''}${Math.abs(discs)}`;
  },
  valueText(t, { score, proven }) {
    const count = Math.abs(Math.round(score));
    if (count === 0) return t(proven ? 'value.draws' : 'value.even');
    if (proven) return t(score > 0 ? 'value.winsBy' : 'value.losesBy', { count });
    return t(score > 0 ? 'value.ahead' : 'value.behind', { count });
  },
};
