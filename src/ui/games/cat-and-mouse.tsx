import type { Look } from './look';

const INK = '#2a2420';
const PINK = '#f2a3a8';

export const CAT = (
  <g stroke={INK} strokeWidth="3" strokeLinejoin="round" strokeLinecap="round">
    <path
      fill="#fff"
      d="M17 44C14 32 15 20 19 10c9 3 16 8 21 15q10-3 20 0c5-7 12-12 21-15 4 10 5 22 2 34q5 9 5 18c0 17-17 27-38 27S12 79 12 62q0-9 5-18Z"
    />
    <path
      fill={PINK}
      stroke="none"
      d="M23 19q7 4 11 10-7 3-11 9-2-10 0-19ZM77 19q-7 4-11 10 7 3 11 9 2-10 0-19Z"
    />
    <path
      fill="#9ccf63"
      strokeWidth="2.4"
      d="M25 52q8-10 17 1-8 9-17-1ZM75 52q-8-10-17 1 8 9 17-1Z"
    />
    <path strokeWidth="3.6" d="M34 49v6M66 49v6" />
    <path fill={PINK} strokeWidth="2" d="M45 63h10l-5 6Z" />
    <path
      fill="none"
      strokeWidth="2.2"
      d="M50 69q-3 8-10 4M50 69q3 8 10 4M27 65 5 62M28 71 8 77M73 65l22-3M72 71l20 6"
    />
  </g>
);

const MOUSE_OUTLINE =
  'M42 32a19 19 0 1 0-19 18C23 66 39 82 46 89q4 4 8 0c7-7 23-23 23-39a19 19 0 1 0-19-18q-8-2-16 0Z';

export const MOUSE = (
  <g strokeLinejoin="round" strokeLinecap="round">
    <path fill="#1d1b1e" stroke="#fff8ea" strokeWidth="5" paintOrder="stroke" d={MOUSE_OUTLINE} />
    <circle cx="23" cy="31" r="11.5" fill={PINK} />
    <circle cx="77" cy="31" r="11.5" fill={PINK} />
    <ellipse cx="40" cy="57" rx="6" ry="7" fill="#fff" />
    <ellipse cx="60" cy="57" rx="6" ry="7" fill="#fff" />
    <circle cx="41" cy="56" r="3.4" fill="#1d1b1e" />
    <circle cx="59" cy="56" r="3.4" fill="#1d1b1e" />
    <path
      fill="none"
      stroke="#fff8ea"
      strokeWidth="2"
      d="M42 78 16 73M43 82 20 87M58 78l26-5M57 82l23 5"
    />
    <circle cx="50" cy="86" r="5.5" fill={PINK} />
  </g>
);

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
