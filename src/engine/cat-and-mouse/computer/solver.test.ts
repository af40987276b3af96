import { describe, expect, it } from 'vitest';
import { CAT_AND_MOUSE_LEVELS, type Progress } from '../../core/engine';
import { makeSize } from '../../core/notation';
import type { Move, Position } from '../../core/types';
import { createBoard, piecesOf } from '../rules/board';
import { createEngine } from './engine';
import { tightFormations } from './formations';
import { catAndMouse } from '../rules/rules';
import { catsWin, solve } from './solver';
import {
  randomPositions,
  scatteredPositions,
  sizeOf,
  startOf,
  options,
} from '../testing/positions';

/** Plies to the end, by plain recursion over the rules. The side to move wins if they are odd. */
function solveNaively(position: Position, known: Map<string, [Position, number]>): number {
  const key = `${position.turn} ${Object.values(piecesOf(position)).join()}`;
  const found = known.get(key);
  if (found) return found[1];
  const lengths = catAndMouse
    .legalMoves(position)
    .map((move) => 1 + solveNaively(catAndMouse.play(position, move), known));
  const wins = lengths.filter((plies) => plies % 2 === 1);
  const plies = wins.length > 0 ? Math.min(...wins) : Math.max(0, ...lengths);
  known.set(key, [position, plies]);
  return plies;
}

describe('the exact solver', () => {
  it.each([
    ['4x2', 5],
    ['4x4', 114],
    ['4x6', 1364],
    ['6x6', 10_357],
  ])('agrees with a naive solver on every move of %s', (text, reachable) => {
    const size = sizeOf(text);
    const known = new Map<string, [Position, number]>();
    solveNaively(startOf(size), known);
    expect(known.size).toBe(reachable);

    const engine = createEngine(size);
    for (const [position, plies] of known.values()) {
      if (plies === 0) continue;
      const values = engine.analyse(position, options());
      const expected = values.map(({ move }) => {
        const length = 1 + solveNaively(catAndMouse.play(position, move), known);
        return { move, score: length % 2 === 1 ? 1 : -1, proven: true, plies: length };
      });
      const bare = values.map((value) => ({ ...value, line: undefined }));
      expect(JSON.stringify(bare)).toBe(JSON.stringify(expected));
      expect([values.length, values[0].plies]).toEqual([
        catAndMouse.legalMoves(position).length,
        plies,
      ]);
    }
  });

  it.each(['2x6', '4x2', '4x4', '6x4', '4x6', '6x6', '4x10'])(
    'agrees with it on %s for any cats on any squares, and either side to move',
    (text) => {
      const size = sizeOf(text);
      const [engine, known] = [createEngine(size), new Map<string, [Position, number]>()];
      const pliesAfter = (position: Position, move: Move) =>
        1 + solveNaively(catAndMouse.play(position, move), known);
      const positions = scatteredPositions(size, size.columns > 6 ? 40 : 300);
      expect(positions.length).toBeGreaterThan(10);
      for (const position of positions) {
        const values = engine.analyse(position, options());
        const lengths = values.map(({ move }) => pliesAfter(position, move));
        expect(values.map(({ score, plies }) => [score, plies])).toEqual(
          lengths.map((plies) => [plies % 2 === 1 ? 1 : -1, plies]),
        );
        const { move } = engine.choose(position, 'perfect', options());
        expect(pliesAfter(position, move)).toBe(solveNaively(position, known));
        for (const level of CAT_AND_MOUSE_LEVELS) {
          const choice = engine.choose(position, level, options());
          expect(catAndMouse.refusal(position, choice.move)).toBeNull();
        }
      }
    },
  );

  it.each([
    ['4x2', -1, 4],
    ['4x4', -1, 8],
    ['4x6', -1, 8],
    ['6x6', 1, 25],
    ['8x6', 1, 33],
    ['8x8', -1, 44],
    ['12x8', -1, 76],
  ])('finds the reference result of %s', (text, score, plies) => {
    const size = sizeOf(text);
    const { value } = createEngine(size).choose(startOf(size), 'perfect', options());
    expect(value).toEqual({ score, proven: true, plies });
  });

  it('runs once, reports progress, and is not needed for the rules of thumb', () => {
    const size = sizeOf('8x8');
    const engine = createEngine(size);
    const fractionsDuring = (level: (typeof CAT_AND_MOUSE_LEVELS)[number]): number[] => {
      const reports: Progress[] = [];
      engine.choose(startOf(size), level, {
        ...options(),
        onProgress: (report) => reports.push(report),
      });
      return reports.flatMap((report) => (report.kind === 'solving' ? [report.fraction] : []));
    };
    expect(fractionsDuring('rules-of-thumb')).toEqual([]);
    expect(fractionsDuring('perfect').at(-1)).toBe(1);
    expect(fractionsDuring('hard')).toEqual([]);
  });
});

describe('the solver', () => {
  it.each(catAndMouse.sizes.map(makeSize))('proves who wins %s', (text) => {
    const size = sizeOf(text);
    const lastPly = solve(createBoard(size)).lastPly(piecesOf(startOf(size)));
    expect(lastPly).not.toBeNull();
    expect(catsWin(lastPly!)).toBe(size.columns !== 6 || size.rows < 6);
  });

  it('claims only true wins, and none too fast, when the cats keep to tight formations', () => {
    const board = createBoard(sizeOf('8x8'));
    const [exact, tight] = [solve(board), solve(board, undefined, tightFormations(board, 2, 1))];
    const proven = randomPositions(board, 500)
      .filter(({ turn }) => turn === 'mouse')
      .map(piecesOf)
      .filter((pieces) => tight.lastPly(pieces) !== null);
    expect(proven.length).toBeGreaterThan(1000);
    for (const pieces of proven) {
      expect(catsWin(exact.lastPly(pieces)!)).toBe(true);
      expect(tight.lastPly(pieces)).toBeGreaterThanOrEqual(exact.lastPly(pieces)!);
    }
  });
});
