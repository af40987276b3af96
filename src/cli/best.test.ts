import { describe, expect, it } from 'vitest';
import { WIPE_OUT } from '../engine/records/testing/samples';
import { call } from './testing/call';

async function answers(args: string, ...lines: string[]) {
  const { code, out, warnings } = await call(`best ${args}`, ...lines);
  expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
  return out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('best cat-and-mouse', () => {
  it('takes a board line, with its size in front or from --size', async () => {
    const board = '-----C--M-------';
    const lines = [`4x4 ${board} M`, `${board} M`, `4x4 ${board} C b2-c3`, `4x4 ${board}M M`];
    expect(await answers('cat-and-mouse --size 4x4', ...lines)).toMatchObject([
      { move: 'a3-b4' },
      { move: 'a3-b4' },
      { move: 'a3-b2' },
      { error: expect.stringContaining('4x4') },
    ]);
  });

  it('answers every line, and goes on after a bad one', async () => {
    expect(
      await answers('cat-and-mouse', 'd8-c7 a1-b2 c7-c6', 'hello', '', '2x2', 'reversi'),
    ).toEqual([
      { error: 'move 3 (c7-c6) is not diagonal' },
      { error: 'move 1 ("hello") cannot be read' },
      { move: expect.stringMatching(/^d8-[ce]7$/), reason: expect.any(String) },
      { move: null, winner: 'cats' },
      { error: '"reversi" does not fit this game' },
    ]);
  });

  it.each([
    ['--size 4x4 --level perfect', { winner: 'cats', plies: 8 }],
    ['--size 6x6 --exact', { winner: 'mouse', plies: 25 }],
  ])('%s names the winner and the distance', async (args, value) => {
    expect(await answers(`cat-and-mouse ${args}`, '')).toMatchObject([value]);
  });

  it('plays at random, the same for the same seed', async () => {
    const play = (seed: number) =>
      answers(`cat-and-mouse --level random --seed ${seed}`, ...Array(99).fill('d8-c7'));
    const moves = await play(1);
    expect(new Set(moves.map(({ move }) => move)).size).toBe(7);
    expect(await play(1)).toEqual(moves);
    expect(await play(2)).not.toEqual(moves);
  });
});

describe('best reversi', () => {
  /** Only black can move: c1 takes white's one disc, and with it all 16 squares. */
  const CORNER = 'XO--------------';

  it('solves a board line of any size, ignoring its comment', async () => {
    expect(await answers('reversi --exact', `${CORNER} X; C1:+16;`)).toEqual([
      { move: 'c1', score: 16, exact: true, nodes: expect.any(Number), ms: expect.any(Number) },
    ]);
  });

  it('passes for a named side that has no move, with that side’s score', async () => {
    expect(await answers('reversi --exact', `${CORNER} O`)).toMatchObject([
      { move: 'pass', score: -16 },
    ]);
  });

  it.each(['--depth 2', '--time 5', '--level 1', '--level strategy'])(
    '%s gives a legal move',
    async (args) => {
      expect(await answers(`reversi ${args}`, 'f5')).toMatchObject([
        { move: expect.stringMatching(/^(f4|d6|f6)$/) },
      ]);
    },
  );

  it('reports finished games and bad lines', async () => {
    const lines = [WIPE_OUT, 'X--------------O X', `${CORNER}- X`, 'f5;d6;a1'];
    expect(await answers('reversi --level random', ...lines)).toEqual([
      { move: null, winner: 'black' },
      { move: null, winner: null },
      { error: expect.stringContaining('a board needs') },
      { error: 'move 3 (a1) flips nothing' },
    ]);
  });
});
