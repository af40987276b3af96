import { expect, it } from 'vitest';
import { assess, isAsGoodAsBest, summarise } from './review';

const move = (to) => ({ from: null, to });
/** `12` is proven, `~12` an estimate. */
const values = (text) =>
  text.split(' ').map((word, to) => ({
    move: move(to),
    score: Number(word.replace('~', '')),
    proven: !word.startsWith('~'),
  }));
/** Each turn gives the best value, then the one played. Black and white alternate. */
const assessed = (turns) =>
  turns.map((turn, ply) => assess(ply + 1, ply % 2 ? 'white' : 'black', move(1), values(turn)));

it.each([
  ['2 -2', true],
  ['2 0', true],
  ['6 2', false],
  ['~2 ~-2', false],
  ['~9 ~2', true],
])('from %s is a mistake: %s', (turn, mistake) => {
  expect(assessed([turn])[0].mistake).toBe(mistake);
});

it.each([
  ['4 4', true],
  ['4 2', false],
  ['~4 ~3.5', true],
  ['~4 ~2', false],
])('in %s the second move is as good as the best: %s', (turn, good) => {
  expect(isAsGoodAsBest(move(1), values(turn))).toBe(good);
});

it.each([
  [['2 -2', '2 -2', '2 -2'], 'white', 'boardFull', 'missedWin', 3],
  [['0 -2'], 'white', 'boardFull', 'missedDraw', 1],
  [['~0 ~-7', '~7 ~7', '~-7 ~-19'], 'white', 'boardFull', 'costliest', 3],
  [['-2 -2', '2 -4'], 'black', 'boardFull', 'decided', 2],
  [['-2 -4'], 'white', 'boardFull', 'neverWinning', undefined],
  [['~-2 ~-4'], 'white', 'boardFull', 'noWinFound', undefined],
  [['-2 -4'], 'white', 'time', 'clean', undefined],
])('sums up %j, won by %s on %s, for black as %s', (turns, winner, ending, kind, number) => {
  const summary = summarise(assessed(turns), 'black', { winner, ending });
  expect([summary.kind, summary.at?.number]).toEqual([kind, number]);
});
