import { describe, expect, it } from 'vitest';
import { levelPlayer, mouseWinRate, simpleMouse } from '../../../tools/opponents';
import { parAgainstCats, parAgainstMouse } from '../../../tools/par';
import { columnOf, rowOf } from '../../core/notation';
import { definition } from '../definition';
import { createBoard, piecesOf } from '../rules/board';
import { houseStarts } from '../rules/house-rules';
import { freePathLength } from '../rules/paths';
import { options, randomPositions, sizeOf } from '../testing/positions';
import { isCardLevel } from './card-opponents';
import { createEngine } from './engine';

const size = sizeOf('8x8');
const board = createBoard(size);
const engine = createEngine(size);
const { legalMoves, play, outcome } = definition;
const [row, column] = [(square) => rowOf(size, square), (square) => columnOf(size, square)];
const onEdge = (square) => column(square) % 7 === 0;

describe('the habit that the app tells of', () => {
  /** Each is true of a move that suits the habit. The cats must play one if there is one. */
  const habits = {
    nosy: ({ to }, { mouse }) =>
      row(to) === row(mouse) - 1 && Math.abs(column(to) - column(mouse)) === 1,
    dainty: ({ to }) => !onEdge(to),
    patch: (_, after) => freePathLength(board, after) >= 12,
    nanny: ({ from }, { cats }) => cats.every((cat) => row(cat) >= row(from)),
    skipper: ({ from }) => !onEdge(from),
    shadow: (_, { cats, mouse }) =>
      cats.every((cat) => Math.abs(column(cat) - column(mouse)) <= row(mouse) - row(cat)),
  };
  const positions = randomPositions(size, 150).filter(({ turn }) => turn === 'cats');
  const isLastMoment = (position) =>
    legalMoves(position)
      .map((move) => play(position, move))
      .some((after) => outcome(after) || freePathLength(board, piecesOf(after)) <= 2);

  it.each(definition.cardLevels!)('is true of %s', (level) => {
    let choices = 0;
    for (const position of positions) {
      const suits = (move) => habits[level](move, piecesOf(play(position, move)));
      const moves = legalMoves(position);
      if (!moves.some(suits) || moves.every(suits)) continue;
      if (level === 'skipper' && isLastMoment(position)) continue;
      expect(suits(engine.choose(position, level, options()).move)).toBe(true);
      choices++;
    }
    expect(choices).toBeGreaterThan(50);
  });
});

it('has the par that the judge finds', async () => {
  for (const level of definition.cardLevels!)
    expect([level, definition.par!(level, 'cats')]).toEqual([level, await parAgainstCats(level)]);
  expect(definition.par!('rules-of-thumb', 'mouse')).toBe(parAgainstMouse());
});

it('orders the card opponents by how often a simple mouse beats them', () => {
  const rates = definition
    .ladder('cats')
    .filter(isCardLevel)
    .map((level) => mouseWinRate(size, simpleMouse('random'), levelPlayer(engine, level), 200));
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
});

it.each(['first', 'last'])(
  'Shadow beats a simple mouse that takes the %s of equal moves',
  (ties) => {
    expect(mouseWinRate(size, simpleMouse(ties), levelPlayer(engine, 'shadow'), 1)).toBe(0);
  },
);

describe('the house rules', () => {
  it('give eight starts on 8x8, and the rules of thumb hold every line from each', () => {
    const starts = houseStarts(size);
    expect(new Set(starts.map((one) => JSON.stringify(definition.start(one)))).size).toBe(8);
    for (const setup of starts) {
      const start = definition.start(setup);
      const reached = new Map([['', start]]);
      for (const position of reached.values()) {
        const result = outcome(position);
        if (result) expect(result.winner).toBe('cats');
        const moves =
          position.turn === 'cats'
            ? [engine.choose(position, 'rules-of-thumb', options()).move]
            : legalMoves(position);
        for (const next of moves.map((move) => play(position, move)))
          reached.set(JSON.stringify(piecesOf(next)), next);
      }
      expect(definition.neverLoses(setup, 'rules-of-thumb', 'cats')).toBe(true);
    }
  });

  it('call nobody unbeatable from a new start on another board', () => {
    const starts = houseStarts(sizeOf('10x10'));
    const claimed = starts.filter((setup) => definition.neverLoses(setup, 'perfect', 'cats'));
    expect(claimed.map(({ cells }) => cells)).toEqual([undefined]);
  });
});
