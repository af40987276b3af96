import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets';
import { PILES } from '../cat-and-mouse/learn/piles';
import { options } from '../cat-and-mouse/testing/positions';
import { isProvenWin } from '../core/engine';
import { DEFAULT_SIZE } from '../core/notation';
import { countPieces, GAME_IDS } from '../core/types';
import { GAMES, lastPosition } from '../games';
import { makePuzzle } from './generator';
import { dailyOrder, endlessOrder } from './orders';
import { DIFFICULTIES, gameFromStart } from './puzzles';

async function maker(game) {
  const rules = GAMES[game];
  const engine = await rules.loadEngine(DEFAULT_SIZE, loadAsset);
  const [recipe, stored] = [await rules.loadRecipe(), await rules.loadPuzzles()];
  const positionOf = ({ moves }) => lastPosition(gameFromStart(rules, moves));
  const make = (order, known = stored) => makePuzzle({ rules, recipe, engine }, order, known);
  return { engine, positionOf, make };
}

describe.each(GAME_IDS)('a puzzle that is made for %s', async (game) => {
  const { engine, positionOf, make } = await maker(game);

  it.each(DIFFICULTIES)('is %s as ordered, and has one winning move among three', (difficulty) => {
    const { puzzle, values } = make(endlessOrder(difficulty, 2));
    const proof = engine.analyse(positionOf(puzzle), options());
    expect(puzzle).toMatchObject({ id: `${difficulty}-2`, difficulty });
    expect(proof.length).toBeGreaterThanOrEqual(3);
    expect(proof.filter(({ proven }) => !proven)).toEqual([]);
    expect(proof.filter(isProvenWin).map(({ move }) => move)).toEqual([values[0].move]);
  });

  it('is none of the stored ones', () => {
    const { puzzle } = make(endlessOrder('easy', 1), []);
    expect(make(endlessOrder('easy', 1), [puzzle]).puzzle.moves).not.toBe(puzzle.moves);
  });

  // If this changes, players of two versions get different puzzles from the same link.
  it('is always the same for its date, whatever the engine did before', async () => {
    const order = dailyOrder('2027-02-01', 20_850);
    const { puzzle } = make(order);
    expect((await maker(game)).make(order).puzzle).toEqual(puzzle);
    expect(puzzle).toMatchSnapshot();
  });
});

it('gives Cat and Mouse a new puzzle from each pile, and on each round of the piles', async () => {
  const { positionOf, make } = await maker('cat-and-mouse');
  const { shapeKey } = await GAMES['cat-and-mouse'].loadRecipe();
  const orders = [2, 4, 2 + 2 * PILES, 2 + 4 * PILES].map((number) => endlessOrder('hard', number));
  const shapes = orders.map((order) => shapeKey(positionOf(make(order).puzzle)));
  expect(new Set(shapes).size).toBe(orders.length);
});

it('takes the hard endless puzzles of Reversi from 13 up to 20 empty squares', async () => {
  const { positionOf, make } = await maker('reversi');
  const empties = (number) =>
    countPieces(positionOf(make(endlessOrder('hard', number)).puzzle), null);
  expect([1, 4, 25].map(empties)).toEqual([13, 14, 20]);
}, 120_000);
