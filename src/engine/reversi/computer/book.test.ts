import { expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import type { Progress } from '../../core/engine';
import { positionsOf, usualSetup } from '../../games';
import { DEFAULT_SIZE } from '../../core/notation';
import { seededRandom } from '../../core/random';
import { createEngine } from './engine';
import { OPENINGS } from '../openings/openings';
import { reversi } from '../rules/rules';
import { SYMMETRIES, turnPosition } from '../../core/symmetry';
import { canonicalKey } from '../rules/symmetry';
import { BOOK_ASSET, bookValues, makeBook, parseBook } from './book';

const file = await loadAsset(BOOK_ASSET);
const book = parseBook(file);
const engine = await createEngine(DEFAULT_SIZE, loadAsset);
const setup = usualSetup('reversi');
const START = reversi.start(setup);
const instant = (seed = 1) => ({ random: seededRandom(seed), now: () => 0, timeMs: 0 });

it('writes the file that it read', () => {
  expect(Buffer.compare(makeBook(book), file)).toBe(0);
});

it('holds every position of every named opening, each move worth what its best reply leaves', () => {
  for (const { moves } of OPENINGS) {
    const values = positionsOf({ setup, moves }).map((position) => bookValues(book, position));
    moves.forEach(({ to }, ply) => {
      const played = values[ply].find(({ move }) => move.to === to)!;
      expect(played.score).toBeCloseTo(-values[ply + 1][0].score);
    });
  }
});

it('gives each move the same value however the board is turned', () => {
  const position = positionsOf({ setup, moves: OPENINGS[5].moves }).at(-1)!;
  const views = SYMMETRIES.map((symmetry) => turnPosition(position, symmetry)).map((image) =>
    bookValues(book, image).map(({ move, score }) => [
      canonicalKey(reversi.play(image, move)),
      score,
    ]),
  );
  expect(views[0]).toHaveLength(reversi.legalMoves(position).length);
  for (const view of views) expect(view).toEqual(views[0]);
});

it.each(['7', '8'] as const)('lets level %s open without a search, and vary its games', (level) => {
  const reached = Array.from({ length: 20 }, (_, seed) => {
    const options = instant(seed);
    let position = START;
    for (let ply = 0; ply < 6; ply++) {
      const { move, nodes } = engine.choose(position, level, options);
      if (ply < 3) expect(nodes).toBe(0);
      position = reversi.play(position, move);
    }
    return canonicalKey(position);
  });
  expect(new Set(reached).size).toBeGreaterThan(3);
});

it('is the first thing that an analysis reports, unless that must be repeatable', () => {
  const reports: Progress[] = [];
  const values = engine.analyse(START, {
    ...instant(),
    onProgress: (report) => reports.push(report),
  });
  expect(values.map((value) => value.book)).toEqual([true, true, true, true]);
  expect(reports).toEqual([{ kind: 'values', values }]);
  expect(engine.analyse(START, { ...instant(), repeatable: true })[0].book).toBeUndefined();
});

it.each([
  ['fails', () => Promise.reject(new Error('offline'))],
  ['is cut short', async () => file.slice(0, -1)],
])('is done without when its download %s', async (_, download) => {
  const bookless = await createEngine(DEFAULT_SIZE, (name) =>
    name === BOOK_ASSET ? download() : loadAsset(name),
  );
  expect(bookless.degraded).toBe(false);
  expect(bookless.choose(START, '8', instant()).nodes).toBeGreaterThan(0);
});
