import type { Look } from './looks';

export const reversiLook: Look = {
  surface: 'felt',
  showsCounts: true,
  canFlip: false,
  diagrams: ['---X --O- -O-- *OOX', '---X --X- -X-- XXXX', '*!-- !!-- ---- ----'],
};
