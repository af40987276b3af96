import type { ReactElement } from 'react';
import type { Look } from './look';

function disc(face: string, rim: string, shine: string): ReactElement {
  return (
    <g>
      <circle cx="50" cy="53" r="42" fill="#000" opacity="0.3" />
      <circle cx="50" cy="50" r="41" fill={face} stroke={rim} strokeWidth="2.5" />
      <path
        d="M22 42a29 29 0 0 1 21-20"
        fill="none"
        stroke={shine}
        strokeWidth="4"
        strokeLinecap="round"
      />
    </g>
  );
}

export const BLACK_DISC = disc('#1b1b1e', '#6d7471', '#4a4a51');
export const WHITE_DISC = disc('#f4f1e8', '#70756f', '#fff');

export const reversiLook: Look = {
  surface: 'felt',
  showsCounts: true,
  canFlip: false,
  graphRange: 24,
  badge({ score }) {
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
