import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import type { AssetLoader, Engine, Progress, SearchOptions, Level } from '../../core/engine';
import { usualSetup } from '../../games';
import { DEFAULT_SIZE, parseMove, sameMove } from '../../core/notation';
import { pick, seededRandom } from '../../core/random';
import type { Move, Position } from '../../core/types';
import { createEngine, createSearcher } from './engine';
import { KERNEL_ASSET, WEIGHTS_ASSET } from './kernel';
import { playedPosition, scatteredPosition, trueScore } from './testing/positions';
import { definition as reversi } from '../definition';

const offline: AssetLoader = () => Promise.reject(new Error('offline'));
const START = reversi.start(usualSetup('reversi'));
const engines = {
  kernel: await createEngine(DEFAULT_SIZE, loadAsset),
  'plain search': await createEngine(DEFAULT_SIZE, offline),
};
const searcher = await createSearcher(DEFAULT_SIZE, loadAsset);

function unhurried(seed = 1): SearchOptions {
  return { random: seededRandom(seed), now: () => 0 };
}

/** A millisecond passes at each look at the clock. */
function hurried(timeMs: number, seed = 1): SearchOptions {
  let time = 0;
  return { random: seededRandom(seed), now: () => time++, timeMs };
}

function winsAgainstRandom(engine: Engine, level: Level, games: number): number {
  const options = unhurried();
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const side = reversi.sides[game % 2];
    let position = START;
    while (!reversi.outcome(position)) {
      const moves = reversi.legalMoves(position);
      const move =
        position.turn === side
          ? engine.choose(position, level, options).move
          : pick(moves, options.random);
      position = reversi.play(position, move);
    }
    if (reversi.outcome(position)?.winner === side) wins++;
  }
  return wins;
}

function isLegalLine(position: Position, [move, ...rest]: readonly Move[]): boolean {
  return (
    !move || (!reversi.refusal(position, move) && isLegalLine(reversi.play(position, move), rest))
  );
}

describe.each(Object.entries(engines))('the %s', (_, engine) => {
  it('proves the scores of the plain rules, through passes, wipe-outs and blocked ends', () => {
    const random = seededRandom(1);
    const seen = new Set<string>();
    for (let index = 0; index < 400; index++) {
      const position = (index % 3 ? scatteredPosition : playedPosition)(1 + (index % 7), random);
      const values = engine.analyse(position, unhurried());
      const expected = reversi
        .legalMoves(position)
        .map((move) => ({ move, score: trueScore(position, move, seen), proven: true }));
      expect(values.toSorted((a, b) => a.move.to - b.move.to)).toMatchObject(expected);
      expect(values[0].score).toBe(Math.max(...expected.map(({ score }) => score)));
    }
    expect(seen).toEqual(new Set(['pass', 'wipeOut', 'blocked', 'boardFull']));
  });

  it.each([0, 5, 40])('stops after %i ms with a legal move and no claim of proof', (timeMs) => {
    const position = playedPosition(36, seededRandom(2));
    for (const level of ['7', '8']) {
      const options = hurried(timeMs);
      const { move, value } = engine.choose(position, level, options);
      expect(options.now()).toBeLessThanOrEqual(timeMs + 2);
      expect([reversi.refusal(position, move), value?.proven]).toEqual([null, false]);
    }
    const options = hurried(timeMs);
    const values = engine.analyse(position, options);
    expect(options.now()).toBeLessThanOrEqual(timeMs + 2);
    expect(values.map(({ proven }) => proven)).toEqual(
      reversi.legalMoves(position).map(() => false),
    );
  });

  it('gives the same values for a review, whatever the clock and the searches before it', () => {
    const position = playedPosition(40, seededRandom(4));
    const review = (options) =>
      engine.analyse(position, { ...options, timeMs: 20, repeatable: true });
    const first = review(unhurried());
    engine.analyse(position, hurried(60));
    expect(review(hurried(0))).toEqual(first);
  });

  it('reports each depth with a playable line', () => {
    const position = playedPosition(40, seededRandom(3));
    const reports: Progress[] = [];
    engine.choose(position, '8', { ...hurried(150), onProgress: (report) => reports.push(report) });
    const searches = reports.filter((report) => report.kind === 'search');
    expect(searches.slice(0, 4).map(({ depth }) => depth)).toEqual([1, 2, 3, 4]);
    expect(searches.at(-1)!.line.length).toBeGreaterThan(2);
    expect(searches.every(({ line }) => isLegalLine(position, line))).toBe(true);
  });

  it('gives each move its depth and a playable line, and deepens them while time lasts', () => {
    const position = playedPosition(40, seededRandom(3));
    const depths: unknown[] = [];
    const values = engine.analyse(position, {
      ...hurried(200),
      onProgress: (report) => depths.push(report.kind === 'values' && report.values[0].depth),
    });
    expect(depths.slice(0, 3)).toEqual([1, 2, 3]);
    for (const { move, depth, line } of values) {
      expect(line![0]).toEqual(move);
      expect(line!.length).toBeGreaterThanOrEqual(Math.min(depth! - 1, 2));
      expect(isLegalLine(position, line!)).toBe(true);
    }
  });

  it('proves a move that ends the game, however short the time', () => {
    const moves = 'd3 c3 b3 d2 e1 d6 d7 e3 f4'
      .split(' ')
      .map((name) => parseMove(DEFAULT_SIZE, name)!);
    const position = moves.slice(0, -1).reduce(reversi.play, START);
    const [move, value] = [moves[8], { score: 64, proven: true }];
    expect(engine.analyse(position, hurried(0))[0]).toMatchObject({ move, ...value, line: [move] });
    expect(engine.choose(position, '8', hurried(0))).toMatchObject({ move, value });
  });

  it('solves without a time limit, and says how far it has come', () => {
    const fractions: number[] = [];
    const values = engine.analyse(playedPosition(10, seededRandom(3)), {
      ...hurried(Infinity),
      onProgress: (report) => report.kind === 'solving' && fractions.push(report.fraction),
    });
    expect(values.every(({ proven }) => proven)).toBe(true);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  });

  it('gives proven lines that end the game with their score', () => {
    const random = seededRandom(5);
    for (let index = 0; index < 20; index++) {
      const position = playedPosition(engine === engines.kernel ? 14 : 8, random);
      for (const { score, line } of engine.analyse(position, unhurried())) {
        const last = line!.slice(0, -1).reduce(reversi.play, position);
        expect(reversi.outcome(reversi.play(last, line!.at(-1)!))).not.toBeNull();
        expect(trueScore(last, line!.at(-1)!) * (last.turn === position.turn ? 1 : -1) + 0).toBe(
          score,
        );
      }
    }
  });

  it('wins 95% against Random at the default level', () => {
    expect(winsAgainstRandom(engine, reversi.defaultLevel, 200)).toBeGreaterThanOrEqual(190);
  });

  it.each(reversi.levels)('varies its first move at level %s', (level) => {
    const moves = [1, 2, 3, 4, 5, 6].map(
      (seed) => engine.choose(START, level, hurried(20, seed)).move.to,
    );
    expect(new Set(moves).size).toBeGreaterThan(1);
  });
});

describe('deeper endgames', () => {
  it('get the same scores from the kernel as from the plain search', () => {
    const random = seededRandom(4);
    for (let index = 0; index < 30; index++) {
      const position = (index % 2 ? scatteredPosition : playedPosition)(8 + (index % 3), random);
      const [fast, plain] = Object.values(engines).map((engine) =>
        engine
          .analyse(position, unhurried())
          .map(({ move, score }) => [move.to, score])
          .sort(),
      );
      expect(fast).toEqual(plain);
    }
  });

  it('keep their exact score along the best line, whatever selective rounds came first', () => {
    let position = playedPosition(18, seededRandom(5));
    const { turn } = position;
    const scores = new Set<number>();
    while (!reversi.outcome(position)) {
      const { move, value } = searcher.toDepth(position, Infinity, unhurried());
      scores.add(position.turn === turn ? value.score : 0 - value.score);
      position = reversi.play(position, move);
    }
    expect(scores.size).toBe(1);
  });

  it('are called proven only with the exact score, wherever the search is broken off', () => {
    const position = playedPosition(18, seededRandom(6));
    const exact = searcher.toDepth(position, Infinity, unhurried()).value;
    const cut = [4, 8, 16, 32, 64, 128, 5000].map(
      (timeMs) => searcher.toDepth(position, Infinity, hurried(timeMs)).value,
    );
    expect(new Set(cut.map(({ proven }) => proven))).toEqual(new Set([false, true]));
    for (const value of cut.filter(({ proven }) => proven)) expect(value).toEqual(exact);
  });
});

describe('a search to a fixed depth', () => {
  it('solves from twice as many empty squares', () => {
    const proven = [9, 8].map(
      (empties) =>
        searcher.toDepth(playedPosition(empties, seededRandom(7)), 4, unhurried()).value.proven,
    );
    expect(proven).toEqual([false, true]);
  });

  // These change with the weights or the search. Any other change is an accident.
  it.each([
    [40, 8, 202840],
    [18, 9, 1518614],
  ])('at %i empty squares and depth %i visits %i positions, each time', (empties, depth, nodes) => {
    const position = playedPosition(empties, seededRandom(8));
    expect([1, 2].map(() => searcher.toDepth(position, depth, unhurried()).nodes)).toEqual([
      nodes,
      nodes,
    ]);
  });
});

describe('loading', () => {
  it.each([KERNEL_ASSET, WEIGHTS_ASSET])(
    'falls back, and says so, when %s is cut short',
    async (damaged) => {
      const engine = await createEngine(DEFAULT_SIZE, async (name) =>
        (await loadAsset(name)).slice(0, name === damaged ? 5000 : undefined),
      );
      expect(engine.degraded).toBe(true);
      expect(reversi.refusal(START, engine.choose(START, '5', unhurried()).move)).toBeNull();
    },
  );

  it('is not degraded with the kernel, or on a size that needs none', async () => {
    expect(engines.kernel.degraded).toBe(false);
    expect((await createEngine({ rows: 6, columns: 6 }, offline)).degraded).toBe(false);
  });
});

describe('the levels', () => {
  it('let Random win now and then at level 1', () => {
    const wins = winsAgainstRandom(engines.kernel, '1', 400);
    expect(wins).toBeGreaterThanOrEqual(240);
    expect(wins).toBeLessThanOrEqual(300);
  });

  it.each(reversi.sizes)('all play legal moves on $rows×$columns', async (size) => {
    const engine = await createEngine(size, loadAsset);
    let position = reversi.start(usualSetup('reversi', size));
    for (let ply = 0; !reversi.outcome(position); ply++) {
      const { move } = engine.choose(position, reversi.levels[ply % 8], hurried(10, ply));
      expect(reversi.refusal(position, move)).toBeNull();
      position = reversi.play(position, move);
    }
  });

  it('play 4×4 perfectly at the top, where white wins by ten', async () => {
    const size = { rows: 4, columns: 4 };
    const engine = await createEngine(size, offline);
    const start = reversi.start(usualSetup('reversi', size));
    expect(engine.choose(start, '8', unhurried()).value).toEqual({ score: -10, proven: true });
    const random = seededRandom(9);
    for (let index = 0; index < 60; index++) {
      const position = playedPosition(5 + (index % 7), random, size);
      const scored = reversi
        .legalMoves(position)
        .map((move) => ({ move, score: trueScore(position, move) }));
      const { move } = engine.choose(position, '8', unhurried(index));
      const chosen = scored.find((candidate) => sameMove(candidate.move, move))!;
      expect(chosen.score).toBe(Math.max(...scored.map(({ score }) => score)));
    }
  });
});
