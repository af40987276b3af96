import { describe, expect, it } from 'vitest';
import { usualSetup } from '../games';
import { parseMove } from './notation';
import { makeMoves } from '../game-records';
import {
  continued,
  countMoves,
  isPlain,
  mainGame,
  nodeAt,
  promoted,
  treeOf,
  withComment,
  without,
  withPath,
} from './tree';

const setup = usualSetup('reversi');
const path = (text: string) => text.split(' ').map((name) => parseMove(setup.size, name)!);
const plain = treeOf({ setup, moves: path('f5 d6 c3') });
const varied = withPath(withPath(plain, path('f5 f6 e6 f4')), path('f5 f6 c4'));

describe('a tree of moves', () => {
  it('keeps the main game when variations are added, and adds no move twice', () => {
    expect(makeMoves(mainGame(varied))).toBe('f5d6c3');
    expect([countMoves(plain), countMoves(varied)]).toEqual([3, 7]);
    expect(withPath(varied, path('f5 f6 e6'))).toBe(varied);
    expect(continued(varied, path('f5 f6'))).toEqual(path('f5 f6 e6 f4'));
  });

  it('promotes a variation at every depth, and loses nothing', () => {
    const tree = promoted(varied, path('f5 f6 c4'));
    expect([makeMoves(mainGame(tree)), countMoves(tree)]).toEqual(['f5f6c4', 7]);
  });

  it('deletes a move with all that follows', () => {
    expect(without(varied, path('f5 f6'))).toEqual(plain);
    expect(makeMoves(mainGame(without(varied, path('f5 d6'))))).toBe('f5f6e6f4');
  });

  it('keeps a comment at its move, and shares what did not change', () => {
    const tree = withComment(varied, path('f5 d6'), 'Perpendicular');
    expect(nodeAt(tree, path('f5 d6'))?.comment).toBe('Perpendicular');
    expect(nodeAt(tree, path('f5 f6'))).toBe(nodeAt(varied, path('f5 f6')));
    expect(
      [plain, varied, withComment(plain, [], 'x')].map((tree) =>
        isPlain(tree, continued(tree).length),
      ),
    ).toEqual([true, false, false]);
  });
});
