import { describe, expect, it } from 'vitest';
import { walkEveryLine } from '../testing/every-line';
import { makeMove, makeSize } from '../../core/notation';
import type { Ending, Move, Position } from '../../core/types';
import { createEngine } from './engine';
import { definition } from '../definition';
import { catAndMouse } from '../rules/rules';
import { positionWith, randomPositions, sizeOf, options } from '../testing/positions';

const { legalMoves, outcome, play } = catAndMouse;

/** Whether the mouse, which is to move, forces one of the endings within `moves` moves. */
function forces(position: Position, endings: readonly Ending[], moves: number): boolean {
  return legalMoves(position).some((move) => {
    const next = play(position, move);
    const ending = outcome(next)?.ending;
    if (ending) return endings.includes(ending);
    return (
      moves > 1 && legalMoves(next).every((reply) => forces(play(next, reply), endings, moves - 1))
    );
  });
}

describe("the cats' rules of thumb", () => {
  it.each(catAndMouse.sizes.map(makeSize))('hold every line of %s, if any cats can', (text) => {
    const size = sizeOf(text);
    const [engine, context] = [createEngine(size), options()];
    const { unbeatable } = walkEveryLine(
      size,
      (position) => engine.choose(position, 'rules-of-thumb', context).move,
    );
    expect(unbeatable).toBe(size.columns !== 6 || size.rows < 6);
    expect(
      definition.neverLoses(
        { game: definition.id, size, first: 'mouse' },
        'rules-of-thumb',
        'cats',
      ),
    ).toBe(unbeatable);
  });

  it.each(['4x4', '6x6', '8x8', '6x12'])('block an escape in spoiled positions of %s', (text) => {
    const size = sizeOf(text);
    const engine = createEngine(size);
    let blocks = 0;
    for (const position of randomPositions(size, 300).filter(({ turn }) => turn === 'cats')) {
      const chosen = play(position, engine.choose(position, 'rules-of-thumb', options()).move);
      const afters = legalMoves(position).map((move) => play(position, move));
      for (const moves of [1, 2]) {
        const isThreatened = afters.some((after) => forces(after, ['escaped'], moves));
        const isLost = afters.every((after) => forces(after, ['escaped', 'catsStuck'], moves));
        if (!isThreatened || isLost) continue;
        expect(forces(chosen, ['escaped'], moves)).toBe(false);
        blocks++;
      }
    }
    expect(blocks).toBeGreaterThan(10);
  });
});

describe('a trapping move', () => {
  it('is never missed by the rules of thumb', () => {
    const size = sizeOf('8x8');
    const engine = createEngine(size);
    const traps = (position: Position, move: Move): boolean =>
      outcome(play(position, move))?.ending === 'mouseTrapped';
    const chances = randomPositions(size, 200).filter((position) =>
      legalMoves(position).some((move) => traps(position, move)),
    );
    expect(chances.length).toBeGreaterThan(20);
    for (const position of chances) {
      expect(traps(position, engine.choose(position, 'rules-of-thumb', options()).move)).toBe(true);
    }
  });
});

describe("the mouse's rules of thumb", () => {
  it.each([
    ['a3 c3 e3 h4', 'f4', 'f4-g3'],
    ['a1 c1 e1 g1', 'd8', 'd8-e7'],
  ])('with cats on %s and the mouse on %s play %s', (cats, mouse, expected) => {
    const size = sizeOf('8x8');
    const position = positionWith(size, cats, mouse, 'mouse');
    const { move } = createEngine(size).choose(position, 'rules-of-thumb', options());
    expect(makeMove(size, move)).toBe(expected);
  });
});
