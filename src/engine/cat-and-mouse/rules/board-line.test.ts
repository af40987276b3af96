import { describe, expect, it } from 'vitest';
import { makeBoardLine, parseBoardLine } from './board-line';
import { catAndMouse } from './rules';
import { positionWith, randomPositions, sizeOf, startOf } from '../testing/positions';

const positionOf = (line: string) => {
  const setup = parseBoardLine(line);
  return setup.ok ? catAndMouse.start(setup.value) : setup.error;
};

describe('a Cat and Mouse board line', () => {
  it('names every size but 8x8', () => {
    expect(makeBoardLine(startOf(sizeOf('4x4')))).toBe('4x4 C-C----------M-- M');
    expect(makeBoardLine(startOf(sizeOf('8x8')))).toBe(`C-C-C-C-${'-'.repeat(48)}---M---- M`);
  });

  it.each(['4x2', '4x16', '16x4', '8x8', '16x16'])('gives back the positions of %s', (size) => {
    for (const position of randomPositions(sizeOf(size), 2))
      expect(positionOf(makeBoardLine(position))).toEqual(position);
  });

  it('keeps no board for the usual start, unless the cats move first', () => {
    expect(parseBoardLine('4x4 C-C----------M-- M')).toEqual({
      ok: true,
      value: { game: 'cat-and-mouse', size: sizeOf('4x4'), first: 'mouse' },
    });
    expect(parseBoardLine('4x4 C-C----------M-- C')).toHaveProperty('value.cells');
  });

  it.each([
    '4x4 -----C---------M C',
    ' 4 × 4  .... .c.. .... ...m  cats ; a comment',
    '4X4\t–––––C–––––––––M\u00a0c',
  ])('reads %j', (line) => {
    expect(positionOf(line)).toEqual(positionWith(sizeOf('4x4'), 'b2', 'd4', 'cats'));
  });

  it.each([
    ['4x4 -C-----------M-- M', { code: 'lightSquare', text: 'b1' }],
    ['4x4 C-C------------- M', { code: 'mouseCount' }],
    ['4x4 C-C----------M-M M', { code: 'mouseCount' }],
    ['4x4 -------------M-- M', { code: 'noCats' }],
    ['4x4 C-C--C-------M-- M', { code: 'tooManyCats', text: '2' }],
    ['C-C----------M-- M', { code: 'squareCount', text: '8x8' }],
    ['3x4 C-C-----M--- M', { code: 'badSize', text: '3x4' }],
    ['4x4 C-C----------M--', { code: 'badCatBoard' }],
    ['4x4 C-X----------M-- M', { code: 'badCatBoard' }],
  ])('refuses %s', (line, problem) => {
    expect(positionOf(line)).toMatchObject(problem);
  });
});
