import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets';
import { generatePuzzles, puzzleId, RECIPES } from '../../tools/puzzles/generate';
import { positionWith, options } from '../cat-and-mouse/testing/positions';
import releasedIds from './fixtures/released-puzzle-ids.json';
import { lastPosition, positionsOf, GAMES } from '../games';
import { DEFAULT_SIZE } from '../core/notation';
import { DIFFICULTIES, gameFromStart } from './puzzles';
import { isProvenWin } from '../core/engine';
import { GAME_IDS, type Position } from '../core/types';

describe.each(GAME_IDS)('the puzzles of %s', async (game) => {
  const puzzles = await GAMES[game].loadPuzzles();
  const engine = await GAMES[game].loadEngine(DEFAULT_SIZE, loadAsset);

  it('number at least 100, from easy to hard', () => {
    const ranks = puzzles.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty));
    expect(puzzles.length).toBeGreaterThanOrEqual(100);
    expect(ranks).toEqual(ranks.toSorted());
    expect(new Set(ranks)).toEqual(new Set([0, 1, 2]));
    expect(new Set(puzzles.map(({ theme }) => theme))).toEqual(new Set(RECIPES[game].themes));
  });

  it('keep every id that a link or a stored result may name', () => {
    expect(puzzles.map(({ id }) => id)).toEqual(
      expect.arrayContaining(releasedIds[game].split(' ')),
    );
  });

  it('have the difficulty and the order that the tool gives them, the short escapes first', () => {
    expect(generatePuzzles(game, engine, 1, 0, puzzles)).toEqual(puzzles);
    expect(puzzles.slice(0, 20).filter(({ theme }) => theme === 'hold')).toEqual([]);
  });

  it('all differ, mirror images included, and are named after their position', () => {
    const positions = puzzles.map(({ moves }) => lastPosition(gameFromStart(GAMES[game], moves)));
    expect(new Set(positions.map(RECIPES[game].shapeKey)).size).toBe(puzzles.length);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    expect(puzzles.map(({ id }) => id)).toEqual(positions.map(puzzleId));
  });

  it('each have exactly one winning move among three or more', () => {
    for (const { id, moves, theme } of puzzles) {
      const [previous, position] = positionsOf(gameFromStart(GAMES[game], moves)).slice(-2);
      const values = engine.analyse(position, options());
      expect(values.length, id).toBeGreaterThanOrEqual(3);
      expect(
        values.filter(({ proven }) => !proven),
        id,
      ).toEqual([]);
      expect(values.filter(isProvenWin), id).toHaveLength(1);
      if (theme === 'hold') expect(position.turn, id).toBe('cats');
      if (theme === 'escape') {
        expect(position.turn, id).toBe('mouse');
        expect(isProvenWin(engine.analyse(previous, options())[0]), id).toBe(true);
      }
    }
  });

  it('are won by playing them out against best defence', () => {
    const rules = GAMES[game];
    for (const { id, moves } of puzzles) {
      let position = lastPosition(gameFromStart(GAMES[game], moves));
      const player = position.turn;
      while (!rules.outcome(position)) {
        position = rules.play(position, engine.analyse(position, options())[0].move);
      }
      expect(rules.outcome(position)?.winner, id).toBe(player);
    }
  });

  it('come from a tool that repeats itself for a seed', () => {
    const generate = (seed: number): string[] =>
      generatePuzzles(game, engine, seed, 2).map(({ id }) => id);
    expect(generate(5)).toEqual(generate(5));
    expect(generate(5)).not.toEqual(generate(6));
  });
});

describe('the shapeKey of a position', () => {
  it('is shared by the four mirror-image openings of Reversi, and by no other position', () => {
    const shapeKey = (moves: string): string =>
      RECIPES.reversi.shapeKey(lastPosition(gameFromStart(GAMES.reversi, moves)));
    expect(new Set(['f5d6', 'e6f4', 'c4e3', 'd3c5'].map(shapeKey)).size).toBe(1);
    expect(shapeKey('f5d6')).not.toBe(shapeKey('f5f6'));
  });

  it('is shared by a Cat and Mouse picture and its mirror image a row further down', () => {
    const { shapeKey } = RECIPES['cat-and-mouse'];
    const at = (cats: string, mouse: string): Position =>
      positionWith(DEFAULT_SIZE, cats, mouse, 'cats');
    expect(shapeKey(at('b2 c1 e1 g1', 'd4'))).toBe(shapeKey(at('g3 f2 d2 b2', 'e5')));
    expect(shapeKey(at('b2 c1 e1 g1', 'd4'))).not.toBe(shapeKey(at('b2 c1 e1 g1', 'f4')));
  });
});
