import { describe, expect, it } from 'vitest';
import { WIPE_OUT, WITH_PASS } from '../engine/records/testing/samples';
import { call } from './testing/call';

async function play(args: string, ...answers: string[]): Promise<string> {
  const { code, out, warnings } = await call(`play ${args}`, ...answers);
  expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
  expect(out).toMatch(/\nGoodbye\.\n$/);
  return out;
}

function boardsIn(out: string): string[] {
  return out.match(/^ {3}a b.*(\n[ \d]\d.*)+/gm) ?? [];
}

describe('play cat-and-mouse', () => {
  it('asks for a size and an opponent until it has them', async () => {
    const out = await play('cat-and-mouse', '5x5', '4x6', 'clever', 'strategy', 'd4-c3');
    expect(out).toContain('not a board size');
    expect(out).toContain('not one of the opponents');
    expect(boardsIn(out)[0].split('\n')).toEqual([
      '   a b c d e f',
      ' 1 C   C   C',
      ' 2   .   .   .',
      ' 3 .   .   .',
      ' 4   .   M   .',
    ]);
    expect(out).toMatch(/Cats: [a-f]1-[a-f]2 \([a-z ]+\)/);
  });

  it('says why a move is illegal, and asks again', async () => {
    const out = await play('cat-and-mouse', '', '', 'd8-d7', 'b6', 'a1-b2', 'what', 'C7');
    expect(out).toMatch(/not diagonal[^]*too far[^]*side to move[^]*not a move[^]*Cats: /);
    expect(boardsIn(out)).toHaveLength(2);
  });

  it('takes back a move together with its reply', async () => {
    const out = await play('cat-and-mouse', 'd8-c7', 'b8', 'undo', 'undo', 'undo');
    const [start, first, , ...undone] = boardsIn(out);
    expect(undone).toEqual([first, start]);
    expect(out).toContain('nothing to undo');
  });

  it('names the winner and offers another game', async () => {
    const out = await play(
      'cat-and-mouse --size 4x2 --level random',
      'a3',
      'b4',
      'y',
      'a3',
      'b4',
      'n',
      'a3',
    );
    expect(out.match(/The cats win: the mouse cannot move\.\nAnother game\?/g)).toHaveLength(2);
    expect(boardsIn(out)).toHaveLength(6);
  });

  it('ends a game on two rows before the first move', async () => {
    expect(await play('cat-and-mouse --size 2x8 --level random')).toContain('The cats win');
  });
});

describe('play reversi', () => {
  const squares = (list: string) => list.match(/../g)!;

  it('marks the legal squares and counts the discs', async () => {
    expect(await play('reversi --size 4x4 --players 2', 'a1', 'quit', 'b1')).toMatch(
      / 1 \. \* \. \.\n 2 \* O X \.\n 3 \. X O \*\n 4 \. \. \* \.\nBlack \(X\) 2, White \(O\) 2\n\n.*flips nothing.*\n.*\nGoodbye/,
    );
  });

  it('passes for a side without a move', async () => {
    const out = await play('reversi --players 2', ...squares(WITH_PASS));
    expect(out).toContain('Black (X) has no move and passes.');
    expect(out).not.toContain('Illegal');
  });

  it('can undo the move that ended the game', async () => {
    const out = await play('reversi --players 2', ...squares(WIPE_OUT), 'undo');
    expect(out).toContain('Black wins');
    const [before, finished, undone] = boardsIn(out).slice(-3);
    expect([undone === before, undone === finished]).toEqual([true, false]);
  });

  it('lets the computer open against white', async () => {
    expect(await play('reversi --size 6 --level strategy --side white')).toMatch(
      /Black \(X\): (c2|b3|e4|d5)\n[^]*White \(O\) to move/,
    );
  });
});
