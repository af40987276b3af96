import { expect, it } from 'vitest';
import { createBoard, piecesOf } from '../../../engine/cat-and-mouse/board';
import { whyImpossible } from '../../../engine/cat-and-mouse/board-line';
import { CARDS } from '../../../engine/cat-and-mouse/cards';
import { scoreHops } from '../../../engine/cat-and-mouse/rule-set';
import { positionWith } from '../../../engine/cat-and-mouse/testing/positions';
import { makeMove } from '../../../engine/notation';
import { PICTURE_SIZE, PICTURES } from './pictures';

it.each(CARDS)('the picture of %s shows what the card prefers', (card) => {
  const { cats, mouse, better, worse } = PICTURES[card];
  const position = positionWith(PICTURE_SIZE, cats.join(' '), mouse, 'cats');
  const set = { mode: 'points', rules: [{ card, points: 1 }] } as const;
  const scored = scoreHops(createBoard(PICTURE_SIZE), piecesOf(position), set);
  const totalOf = (move: string) =>
    scored.find(({ hop }) => makeMove(PICTURE_SIZE, hop) === move)!.total;
  expect(whyImpossible(position)).toBeNull();
  expect(totalOf(better)).toBeGreaterThan(totalOf(worse));
});
