import { describe, expect, it } from 'vitest';
import { walkEveryLine } from '../testing/every-line';
import { outcomeOf } from '../../games';
import { playGame, randomPlayer, simpleMouse, type Mover } from '../../../tools/opponents';
import type { SearchOptions } from '../../core/engine';
import { sameMove } from '../../core/notation';
import { rateMoves } from './analysis';
import { createBoard, piecesOf } from '../rules/board';
import { createEngine } from './engine';
import { tightFormations } from './formations';
import { createBlunderPlanner } from './blunders';
import { catAndMouse } from '../rules/rules';
import { solve } from './solver';
import { randomPositions, scatteredPositions, sizeOf, options } from '../testing/positions';
import { chanceOfSlip } from './traps';

/** Time is up at the first look at the clock. */
const hurried = (): SearchOptions => ({ ...options(), timeMs: 0 });

describe('the bounded search', () => {
  it('calls a value proven, or gives its length, only where the exact solver agrees', () => {
    const board = createBoard(sizeOf('8x8'));
    const solution = solve(board, undefined, tightFormations(board, 2, 1));
    const knowledge = { board, solution, planner: createBlunderPlanner(board, solution) };
    const exact = createEngine(board);
    const kinds = new Set<string>();

    for (const position of randomPositions(board, 20)) {
      const truths = exact.analyse(position, options());
      const context = {
        ...knowledge,
        pieces: piecesOf(position),
        catsToMove: position.turn === 'cats',
      };
      let ticks = 0;
      for (const { move, value } of rateMoves(context, {
        ...options(),
        now: () => ticks++,
        timeMs: 8,
      })) {
        const truth = truths.find((one) => sameMove(one.move, move))!;
        if (value.proven) expect(value.score).toBe(truth.score);
        else expect(Math.abs(value.score)).toBeLessThan(1);
        if (value.plies !== undefined) expect(value.plies).toBe(truth.plies);
        kinds.add(value.plies ? 'exact' : value.proven ? 'proven' : 'estimate');
      }
    }
    expect([...kinds].sort()).toEqual(['estimate', 'exact', 'proven']);
  });
});

describe('a wide board with any cats', () => {
  it('gets a value for every move, and is exact where the cats are few', () => {
    const size = sizeOf('6x12');
    const engine = createEngine(size);
    for (const position of scatteredPositions(size, 18)) {
      const values = engine.analyse(position, hurried());
      expect(values).toHaveLength(catAndMouse.legalMoves(position).length);
      if (piecesOf(position).cats.length < 6) expect(values.at(-1)?.plies).toBeGreaterThan(0);
    }
  });

  it('tells how deep an estimate was searched, which is deeper with more time', () => {
    const size = sizeOf('10x10');
    const engine = createEngine(size);
    const estimates = (position, timeMs) =>
      engine
        .analyse(position, { ...options(), timeMs, repeatable: true })
        .filter((value) => !value.proven);
    const position = [...randomPositions(size, 3)].find((one) => estimates(one, 30).length > 0);
    const [[shortSearch], [look]] = [0, 30].map((timeMs) => estimates(position, timeMs));
    // A search ends on a move of the cats.
    expect(shortSearch.depth).toBe(position.turn === 'cats' ? 3 : 2);
    expect(look.depth).toBeGreaterThan(shortSearch.depth);
  });
});

describe('Perfect cats on a wide board, with no time to think', () => {
  it('hold every line of 6x12', () => {
    const size = sizeOf('6x12');
    const engine = createEngine(size);
    const verdict = walkEveryLine(
      size,
      (position) => engine.choose(position, 'perfect', hurried()).move,
    );
    expect(verdict.unbeatable).toBe(true);
  });

  it('keep a proven win in hand at every move of 12x14', () => {
    const size = sizeOf('12x14');
    const engine = createEngine(size);
    const cats: Mover = (position, random) => {
      const { move, value } = engine.choose(position, 'perfect', { ...hurried(), random });
      expect(value).toMatchObject({ score: 1, proven: true });
      return move;
    };
    for (let seed = 0; seed < 4; seed++) {
      const mouse = seed % 2 === 0 ? randomPlayer : simpleMouse('random');
      expect(outcomeOf(playGame(size, mouse, cats, seed))?.winner).toBe('cats');
    }
  });
});

it('puts a lost mouse’s best try first, among the moves that hold out longest', () => {
  const board = createBoard(sizeOf('6x8'));
  const [engine, solution] = [createEngine(board), solve(board)];
  const spreads = randomPositions(board, 100).flatMap((position) => {
    const values = engine.analyse(position, options());
    if (position.turn === 'cats' || values[0].score > 0) return [];
    expect(values[0].plies).toBe(Math.max(...values.map(({ plies }) => plies!)));
    const chances = values
      .filter(({ plies }) => plies === values[0].plies)
      .map(({ move }) =>
        chanceOfSlip(board, solution, { ...piecesOf(position), mouse: move.to }, 2),
      );
    expect(chances[0]).toBe(Math.max(...chances));
    return chances[0] - Math.min(...chances);
  });
  expect(Math.max(...spreads)).toBeGreaterThan(0.1);
});
