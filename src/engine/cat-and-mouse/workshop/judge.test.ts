import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { positionsOf, usualSetup } from '../../games';
import { sameMove } from '../../core/notation';
import { pick, seededRandom } from '../../core/random';
import type { Move, Position, Size } from '../../core/types';
import { makeBoardLine, parseBoardLine } from '../rules/board-line';
import { createEngine } from '../computer/engine';
import { checkedStrategy, createJudge, StrategyError } from './judge';
import { ourRules } from './presets';
import { parseRuleText } from './rule-file';
import { chooseCatMove, type RuleSet } from './rule-set';
import { OUR_RECOVERY } from './challenges';
import { NO_SLIPS } from './slips';
import { catAndMouse } from '../rules/rules';
import { sizeOf, options } from '../testing/positions';

const { legalMoves, outcome, play } = catAndMouse;
const judgeRules = (size: Size, set: RuleSet) =>
  createJudge(size)((board, pieces) => chooseCatMove(board, pieces, set));

function remembered<T>(compute: (position: Position) => T) {
  const known = new Map<string, T>();
  return (position: Position): T => {
    const key = makeBoardLine(position);
    if (!known.has(key)) known.set(key, compute(position));
    return known.get(key)!;
  };
}

/** The figures, straight from their definitions. */
function judgePlainly(start: Position, cats: (position: Position) => Move) {
  const { size } = start;
  const all = (position: Position) => legalMoves(position).map((move) => play(position, move));
  const next = (at: Position) => (at.turn === 'cats' ? [play(at, cats(at))] : all(at));
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value / values.length, 0);
  const escapePlies = remembered((at): number => {
    if (outcome(at)) return outcome(at)!.winner === 'mouse' ? 0 : Infinity;
    return 1 + Math.min(...next(at).map(escapePlies));
  });
  const wins = remembered((at): number =>
    outcome(at) ? Number(outcome(at)!.winner === 'cats') : mean(next(at).map(wins)),
  );
  const moverWins = remembered((at): boolean => all(at).some((after) => !moverWins(after)));
  const scrambled = (counts: (at: Position) => boolean) => {
    const from = remembered((at): number => {
      const catMoves = at.cells.reduce(
        (sum, cell, square) => sum + (cell === 'cats' ? Math.floor(square / size.columns) : 0),
        0,
      );
      if (catMoves > 8) return 0;
      return Number(at.turn === 'cats' && catMoves > 0 && counts(at)) + mean(all(at).map(from));
    });
    return from(start);
  };
  const slips = new Set<string>();
  const flawless = remembered((at): number => {
    if (outcome(at)) return 1;
    const isSlip = at.turn === 'cats' && moverWins(at) && moverWins(next(at)[0]);
    if (isSlip) slips.add(makeBoardLine(at));
    return isSlip ? 0 : mean(next(at).map(flawless));
  });
  return {
    flawless: flawless(start),
    slips,
    plies: escapePlies(start),
    againstRandom: wins(start),
    recovers: scrambled((at) => escapePlies(at) === Infinity) / scrambled(moverWins),
    moverWins,
  };
}

describe('the judge', () => {
  it.each([
    '6x2',
    '4x4',
    '8x4',
    '4x6',
    '6x6',
    '6x4 C-C--------------------M C',
    '6x4 C-C-------------M------- M',
  ])('agrees with the definitions on %s, for cats that slip now and then', async (text) => {
    const given = text.includes(' ') ? parseBoardLine(text).value : undefined;
    const size = given?.size ?? sizeOf(text);
    const setup = given ?? usualSetup('cat-and-mouse', size);
    const start = catAndMouse.start(setup);
    const [judge, engine] = [createJudge(size, given && start), createEngine(size)];
    for (const slips of [0, 0.03, 0.2, 1]) {
      const random = seededRandom(7);
      const cats = remembered((position) =>
        random() < slips
          ? pick(legalMoves(position), random)
          : engine.choose(position, 'perfect', options()).move,
      );
      const verdict = await judge(checkedStrategy(async (position) => cats(position)));
      const plain = judgePlainly(start, cats);
      expect(verdict.escape?.length ?? Infinity).toBe(plain.plies);
      expect(verdict.unbeatable).toBe(plain.plies === Infinity);
      expect(verdict.againstRandom).toBeCloseTo(plain.againstRandom, 10);
      expect(verdict.recovers).toBeCloseTo(plain.recovers, 10);
      expect(verdict.estimated).toBeUndefined();
      expect(verdict.flawless).toBeCloseTo(plain.flawless, 10);
      expect(verdict.slips).toBe(plain.slips.size);
      const chances = verdict.slipList.map(({ chance }) => chance);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances.reduce((sum, chance) => sum + chance, plain.flawless)).toBeCloseTo(1, 10);
      for (const { position, way, move, holds } of verdict.slipList) {
        expect(plain.slips).toContain(makeBoardLine(position));
        expect(positionsOf({ setup, moves: way }).at(-1)).toEqual(position);
        expect(move).toEqual(cats(position));
        const holding = legalMoves(position).filter((one) => !plain.moverWins(play(position, one)));
        expect(new Set(holds)).toEqual(new Set(holding));
      }

      const { escape: moves, mistake } = verdict;
      if (!moves) continue;
      const positions = positionsOf({ setup, moves });
      expect(outcome(positions.at(-1)!)?.winner).toBe('mouse');
      for (const [ply, move] of moves.entries()) {
        expect(catAndMouse.refusal(positions[ply], move)).toBeNull();
        if (positions[ply].turn === 'cats') expect(sameMove(move, cats(positions[ply]))).toBe(true);
      }
      const slipped = (ply: number) =>
        positions[ply].turn === 'cats' &&
        plain.moverWins(positions[ply]) &&
        plain.moverWins(positions[ply + 1]);
      expect(mistake?.ply).toBe([...moves.keys()].findLast(slipped));
      if (!mistake) continue;
      const at = positions[mistake.ply];
      const holding = legalMoves(at).filter((move) => !plain.moverWins(play(at, move)));
      expect(new Set(mistake.holds)).toEqual(new Set(holding));
    }
  });

  it('finds that our cats recover just under the challenge’s mark on 8x8', async () => {
    const verdict = await judgeRules(sizeOf('8x8'), ourRules(8));
    expect(verdict).toMatchObject({ unbeatable: true, againstRandom: 1 });
    expect(Math.ceil(verdict.recovers * 10_000) / 10_000).toBe(OUR_RECOVERY);
  });

  it('gives six simpler rules the 73% that an independent sample found', async () => {
    const six = parseRuleText(
      'blockEscape.9999-closeGap.6-blockAhead.12-rearCat.11-keepLanes.9-farFromMouse.1',
    );
    expect(six.ok && (await judgeRules(sizeOf('8x8'), six.value)).recovers).toBeCloseTo(0.73, 2);
  });

  it('gives each step of the lesson the scores that the manual promises', async () => {
    const steps = [
      ...readFileSync('docs/teaching.md', 'utf8').matchAll(/`(\S+)` +\| +([\d.]+)% \| +(\d+)/g),
    ];
    expect(steps).toHaveLength(7);
    const judge = createJudge(sizeOf('8x8'));
    for (const [, cards, flawless, slips] of steps) {
      const set = parseRuleText(cards).value;
      const verdict = await judge((board, pieces) => chooseCatMove(board, pieces, set));
      expect([(100 * verdict.flawless).toFixed(2), verdict.slips]).toEqual([
        flawless,
        Number(slips),
      ]);
    }
  });

  it('has nothing to ask where the mouse has no first move', async () => {
    const verdict = await createJudge(sizeOf('2x8'))(() => expect.unreachable());
    expect(verdict).toEqual({
      unbeatable: true,
      ...NO_SLIPS,
      againstRandom: 1,
      recovers: 1,
      noStarts: true,
    });
  });

  it('asks each position once, reports each stage, and marks shares of a wide board', async () => {
    const [asked, stages] = [[] as string[], new Set<string>()];
    const cats = checkedStrategy(
      (position) => (asked.push(makeBoardLine(position)), legalMoves(position)[0]),
    );
    const verdict = await createJudge(sizeOf('6x12'))(cats, ({ stage }) => stages.add(stage));
    expect(verdict).toMatchObject({ unbeatable: false, estimated: true });
    expect(verdict).not.toHaveProperty('slips');
    expect(new Set(asked).size).toBe(asked.length);
    expect([...stages]).toEqual(['solving', 'escape', 'recovers', 'againstRandom']);
  });

  it.each([
    ['throws', () => expect.fail('no idea'), 'no idea'],
    ['gives nothing', () => undefined as never, 'undefined, which is not a legal move'],
    ['plays an illegal move', () => ({ from: 0, to: 1 }), 'not a legal move'],
  ])('names the position in which a strategy %s', async (_, strategy, fault) => {
    const error = await createJudge(sizeOf('4x4'))(checkedStrategy(strategy)).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(StrategyError);
    expect(error.message).toContain(`${fault}, in the position ${makeBoardLine(error.position)}`);
  });
});
