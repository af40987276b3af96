import type { Card } from '../../engine/cat-and-mouse/workshop/cards';
import type { Size } from '../../engine/core/types';

export const PICTURE_SIZE: Size = { rows: 4, columns: 4 };

interface Picture {
  readonly cats: readonly string[];
  readonly mouse: string;
  /** A move that the card rates higher than `worse`. */
  readonly better: string;
  readonly worse: string;
  /** An SVG path that highlights what the card is about. One unit is one square. */
  readonly guide?: string;
}

export const PICTURES: Readonly<Record<Card, Picture>> = {
  blockEscape: { cats: ['b2', 'd2'], mouse: 'd4', better: 'd2-c3', worse: 'b2-a3' },
  closeGap: { cats: ['a1', 'c1'], mouse: 'c3', better: 'a1-b2', worse: 'c1-d2' },
  blockAhead: {
    cats: ['b2', 'c1'],
    mouse: 'b4',
    better: 'b2-c3',
    worse: 'c1-d2',
    guide: 'M.1 2.1h2.8v.8H.1Z',
  },
  rearCat: {
    cats: ['c1', 'b2'],
    mouse: 'd4',
    better: 'c1-d2',
    worse: 'b2-a3',
    guide: 'M.1.1h3.8v.8H.1Z',
  },
  twoRows: {
    cats: ['a1', 'd2'],
    mouse: 'b4',
    better: 'a1-b2',
    worse: 'd2-c3',
    guide: 'M.1.1h3.8v1.8H.1Z',
  },
  keepLanes: { cats: ['a1', 'c1'], mouse: 'b4', better: 'c1-d2', worse: 'c1-b2', guide: 'M2 0v4' },
  stayInReach: {
    cats: ['c1'],
    mouse: 'a3',
    better: 'c1-b2',
    worse: 'c1-d2',
    guide: 'M0 3.5 3.5 0',
  },
  towardMouse: { cats: ['b2'], mouse: 'd4', better: 'b2-c3', worse: 'b2-a3' },
  farthestCat: { cats: ['a1', 'c3'], mouse: 'b4', better: 'a1-b2', worse: 'c3-d4' },
  farFromMouse: {
    cats: ['a1', 'c1'],
    mouse: 'a3',
    better: 'c1-d2',
    worse: 'a1-b2',
    guide: 'M.1.1h.8v3.8H.1Z',
  },
  nearMouse: {
    cats: ['b2', 'd2'],
    mouse: 'b4',
    better: 'b2-a3',
    worse: 'd2-c3',
    guide: 'M1.1.1h.8v3.8h-.8Z',
  },
  avoidEdge: {
    cats: ['c1'],
    mouse: 'b4',
    better: 'c1-b2',
    worse: 'c1-d2',
    guide: 'M3.1.1h.8v3.8h-.8Z',
  },
  holdEdge: {
    cats: ['a3', 'c1'],
    mouse: 'd4',
    better: 'c1-b2',
    worse: 'a3-b4',
    guide: 'M.1.1h.8v3.8H.1Z',
  },
  sideBySide: {
    cats: ['d2', 'a3'],
    mouse: 'd4',
    better: 'd2-c3',
    worse: 'a3-b4',
    guide: 'M.1 2.1h2.8v.8H.1Z',
  },
  stayAbove: { cats: ['c1', 'b2'], mouse: 'c3', better: 'c1-d2', worse: 'b2-a3', guide: 'M0 2h4' },
  towardMiddle: {
    cats: ['a1', 'c1'],
    mouse: 'd4',
    better: 'a1-b2',
    worse: 'c1-d2',
    guide: 'M1.1.1h1.8v3.8H1.1Z',
  },
};
