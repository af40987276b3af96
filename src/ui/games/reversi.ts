import type { Look } from './looks';

export const reversiLook: Look = {
  surface: 'felt',
  showsCounts: true,
  canFlip: false,
  diagrams: ['---X --O- -O-- *OOX', '---X --X- -X-- XXXX', '*!-- !!-- ---- ----'],
  // An empty square that is good for the computer would pass for a hint.
  opponentsMarks: (marks, { cells }) =>
    marks.filter((mark) => mark.kind !== 'good' || cells[mark.square]),
};
