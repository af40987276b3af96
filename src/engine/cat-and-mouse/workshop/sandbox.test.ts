import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadAsset } from '../../../cli/assets';
import { pick, seededRandom } from '../../core/random';
import {
  applyMove,
  catMoves,
  createBoard,
  mouseMoves,
  positionOf,
  sideMoves,
} from '../rules/board';
import { freePath } from '../rules/paths';
import { sizeOf } from '../testing/positions';
import { CARDS, measureOf, trialOf } from './cards';
import { startingPieces } from './distribution';
import { createJudge } from './judge';
import { CLASSIC_RULES, ourRules } from './presets';
import { chooseCatMove } from './rule-set';
import { loadQuickJs, startScript } from './sandbox';
import { scriptFromCards, starterScript } from './script-writer';

const quickJs = await loadQuickJs(loadAsset);
const start = (code, options = {}) => startScript(code, { quickJs, now: () => 0, ...options });

/** Positions of random games in which the cats have a move. */
function turnsOn(size, count = 100) {
  const [board, random, turns] = [createBoard(sizeOf(size)), seededRandom(3), []];
  for (let pieces = startingPieces(board); turns.length < count;) {
    const steps = mouseMoves(board, pieces);
    const next = steps[0] && applyMove(pieces, pick(steps, random));
    const moves = next && board.row[next.mouse] > 0 ? catMoves(board, next) : [];
    if (moves[0]) turns.push(next);
    pieces = moves[0] ? applyMove(next, pick(moves, random)) : startingPieces(board);
  }
  return { board, turns };
}

describe.each(['4x6', '8x8', '16x16'])('on %s', (size) => {
  const { board, turns } = turnsOn(size);

  it('a script written from cards plays as they do', async () => {
    const all = CARDS.map((card, at) => ({ card, points: at + 1 }));
    const sets = ['points', 'priority'].flatMap((mode) =>
      [all, []].map((rules) => ({ mode, rules })),
    );
    for (const set of [CLASSIC_RULES, ourRules(8), ...sets]) {
      const cats = await start(scriptFromCards(set, String));
      expect(turns.map((at) => cats(board, at))).toEqual(
        turns.map((at) => chooseCatMove(board, at, set)),
      );
    }
  });

  it('the position and the helpers agree with the engine', async () => {
    let logged;
    const cats = await start(
      `const chooseMove = (position) => {
        const move = position.moves.at(-1), after = positionAfter(position, move);
        const reply = after.moves[0] && positionAfter(after, after.moves[0]);
        console.log([position, after, reply, freePath(after), measure(position, move)]);
        return JSON.parse(JSON.stringify(move));
      };`,
      { onLog: (line) => (logged = JSON.parse(line)) },
    );
    const square = (at) => ({ row: board.row[at], column: board.column[at] });
    const plain = (pieces, catsToMove) => ({
      ...sizeOf(size),
      mouse: square(pieces.mouse),
      cats: pieces.cats.map(square),
      moves: (board.row[pieces.mouse] > 0 ? sideMoves(board, pieces, catsToMove) : []).map(
        ({ from, to }) => ({ from: square(from), to: square(to) }),
      ),
    });
    for (const pieces of turns) {
      const move = catMoves(board, pieces).at(-1);
      expect(cats(board, pieces)).toEqual(move);
      const after = applyMove(pieces, move);
      const [reply] = mouseMoves(board, after);
      const trial = trialOf(board, pieces, move);
      expect(logged).toEqual([
        plain(pieces, true),
        plain(after, false),
        reply ? plain(applyMove(after, reply), true) : null,
        freePath(board, after)?.slice(1).map(square) ?? null,
        Object.fromEntries(CARDS.map((card) => [card, measureOf(card)(trial) + 0])),
      ]);
    }
  });
});

it('the starter has the scores that the manual promises, and the manual has its code', async () => {
  const statements = (code) =>
    code
      .replace(/^ *\/\/.*/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
  const code = readFileSync('docs/starters/cats.js', 'utf8');
  expect(statements(starterScript(String))).toBe(statements(code));
  const { flawless, slips } = await createJudge(sizeOf('8x8'))(await start(code));
  expect(readFileSync('docs/teaching.md', 'utf8')).toContain(
    `score ${(100 * flawless).toFixed(2)}% flawless with ${slips} slips`,
  );
});

describe('a script', () => {
  const { board, turns } = turnsOn('8x8', 20);
  const faultOf = (code, options) =>
    start(code, options)
      .then((cats) => cats(board, turns[0]))
      .catch((error) => error.fault);

  it.each([
    ['\n\nreturn p.x.y;', { code: 'thrown', line: 4, text: expect.stringMatching(/^TypeError/) }],
    [
      '\nmeasure(p.moves[0]);',
      { code: 'thrown', line: 3, text: expect.stringContaining('needs a position') },
    ],
    ['throw "no idea";', { code: 'thrown', text: 'no idea', line: undefined }],
    ['', { code: 'notAMove', text: 'undefined', line: 2 }],
    ['return 1;', { code: 'notAMove', text: '1' }],
    ['return { from: p.cats[0], to: { row: 0, column: 9 } };', { code: 'notAMove' }],
    ['p.moves[0].to.column = 0; return p.moves[0];', { code: 'illegalMove', text: 'a1-a2' }],
    ['return chooseMove(p) + 1;', { code: 'tooDeep' }],
    ['for (const all = []; ; ) all.push(new ArrayBuffer(1e6));', { code: 'outOfMemory' }],
  ])('with the body %j is reported with its position', async (body, fault) => {
    const position = positionOf(board, turns[0], 'cats');
    expect(await faultOf(`\nfunction chooseMove(p) {${body}}`)).toMatchObject({
      ...fault,
      position,
    });
  });

  it.each([
    ['function chooseMove(p) {', { code: 'unfinished' }],
    ['\n\nlet 1;', { code: 'thrown', line: 3, text: expect.stringMatching(/^SyntaxError/) }],
    ['function choose() {}', { code: 'noFunction' }],
    ['for (;;) try { for (;;); } catch {}', { code: 'tooSlow' }],
    ['function chooseMove() { for (;;) console.log(1); }', { code: 'tooSlow' }],
  ])('%j is stopped', async (code, fault) => {
    let time = 0;
    expect(await faultOf(code, { now: () => (time += 100) })).toMatchObject(fault);
  });

  it('gets the measures of a position as it has changed it', async () => {
    const log = [];
    const cats = await start(
      `function chooseMove(p) {
        const first = measure(p, p.moves[0]);
        p.mouse.column += 2;
        console.log(measure(p, p.moves[0]).farFromMouse - first.farFromMouse);
        return p.moves[0];
      }`,
      { onLog: (line) => log.push(line) },
    );
    for (const mouse of [50, 52]) cats(board, { ...turns[0], mouse });
    expect(log).toEqual(['2', '2']);
  });

  it('has nothing but the language and the helpers', async () => {
    const log = [];
    const code =
      'console.log(Object.keys(Function("return this")()).sort().join(), typeof fetch, typeof process)';
    await faultOf(code, { onLog: (line) => log.push(line) });
    expect(log).toEqual(['bestMove,console,freePath,measure,positionAfter undefined undefined']);
  });

  it('that plays by chance gives a position the same move, in whatever order it is asked', async () => {
    const code = 'chooseMove = ({ moves }) => moves[Math.floor(Math.random() * moves.length)]';
    const [one, other] = [await start(code), await start(code)];
    const moves = turns.map((at) => one(board, at));
    expect(
      turns
        .toReversed()
        .map((at) => other(board, at))
        .reverse(),
    ).toEqual(moves);
    expect(moves).not.toEqual(turns.map((at) => catMoves(board, at)[0]));
  });
});
