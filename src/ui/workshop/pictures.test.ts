import { expect, it } from 'vitest';
import { createBoard, piecesOf } from '../../engine/cat-and-mouse/rules/board';
import { whyImpossible } from '../../engine/cat-and-mouse/rules/board-line';
import { CARDS } from '../../engine/cat-and-mouse/workshop/cards';
import { scoreMoves } from '../../engine/cat-and-mouse/workshop/rule-set';
import { positionWith } from '../../engine/cat-and-mouse/testing/positions';
import { makeMove } from '../../engine/core/notation';
import { PICTURE_SIZE, PICTURES } from './pictures';

it.each(CARDS)('the picture of %s shows what the card prefers', (card) => {
  const { cats, mouse, better, worse } = PICTURES[card];
  const position = positionWith(PICTURE_SIZE, cats.join(' '), mouse, 'cats');
  const set = { mode: 'points', rules: [{ card, points: 1 }] } as const;
  const scored = scoreMoves(createBoard(PICTURE_SIZE), piecesOf(position), set);
  const totalOf = (text: string) =>
    scored.find(({ move }) => makeMove(PICTURE_SIZE, move) === text)!.total;
  expect(whyImpossible(position)).toBeNull();
  expect(totalOf(better)).toBeGreaterThan(totalOf(worse));
});
