import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { makeMove } from '../../engine/core/notation';
import { PERSON } from '../../engine/core/players';
import { parseLink, parseMoves } from '../../engine/game-records';
import { GAMES, lastPosition } from '../../engine/games';
import { download } from '../../storage/download';
import { inOrder } from '../actions';
import { claimSide, reportOf, startReview } from '../analyse/review';
import { analysisOf } from '../analyse/state';
import { tryAgain } from '../learn/attempt';
import { daysUntilDue, readMistakes, recordTry } from '../learn/mistakes';
import { follow } from '../navigation';
import { playMove, toggleRandom } from '../play/actions';
import { createMatch } from '../play/state';
import { openApp } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { downloadBackup } from './backup-requests';
import { importAll } from './importing';
import { changeRow, emptyWholeBin } from './my-games';
import { judgePractice } from './practice';
import { reviewRows } from './reviews';
import { repositoryOf } from './stored-items';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 10, 20) }));
afterEach(() => vi.useRealTimers());

const GAME = 'cat-and-mouse';
const SLIP = 'b4-a3 c1-d2 a3-b2 d2-c3 b2-a3';
const MISSED_ESCAPE = `#/${GAME}/analyse?size=4x4&moves=${SLIP} a1-b2 a3-b4 b2-a3`;
const listener = { signal: new AbortController().signal, onProgress() {} };
const reviewed = (app) => until(app, (state) => reportOf(analysisOf(state))?.summary);
const verdicts = async (app) => (await app.rows('review')).map(({ summary }) => summary.verdict);

/** The missed escape, reviewed as the user's own game. */
async function withOwnMistake(side = 'mouse') {
  const app = openApp({ engine: realEngine });
  await app.open(MISSED_ESCAPE);
  app.update(startReview());
  await reviewed(app);
  const before = app.state().itemChanges;
  await until(app, (state) => state.itemChanges > before);
  expect(await readMistakes(app, GAME)).toEqual([]);
  app.update(claimSide(side));
  await vi.waitFor(async () => expect(await readMistakes(app, GAME)).not.toEqual([]));
  return app;
}

it('keeps a review with its game, also in a backup, and shows it again without a search', async () => {
  const app = await withOwnMistake();
  const { assessments } = reportOf(analysisOf(app.state()));
  await downloadBackup(app, listener);
  const ask = vi.fn(realEngine.ask);
  const other = openApp({ engine: { ask } });
  const { restored } = await importAll(other, [await download.mock.lastCall[1].text()], listener);
  expect(restored).toMatchObject({ games: 1, unreadable: 0 });
  expect(await verdicts(other)).toEqual([{ kind: 'missedWin', number: 5, played: 'b2-a3' }]);

  await other.open(MISSED_ESCAPE);
  const analysis = analysisOf(await reviewed(other));
  const essence = (all) => all.map(({ grade, best }) => [grade, best.move, best.score, best.plies]);
  expect([analysis.user, essence(reportOf(analysis).assessments)]).toEqual([
    'mouse',
    essence(assessments),
  ]);
  expect(ask.mock.calls.map(([{ kind }]) => kind)).toEqual(['read']);
});

it('reviews several games in one go', async () => {
  const app = openApp({ engine: realEngine });
  await app.open(MISSED_ESCAPE);
  await app.open(`#/${GAME}/analyse?size=4x4&moves=b4-a3 c1-d2 a3-b2 d2-c3 b2-c1`);
  await reviewRows(app, await app.rows(), listener);
  expect(await verdicts(app)).toHaveLength(2);
  expect(await verdicts(app)).toContainEqual({ kind: 'missedWin', number: 5, played: 'b2-a3' });
});

it('brings a missed mistake back at growing intervals, until it is solved cleanly', async () => {
  const app = await withOwnMistake();
  const mistake = (await readMistakes(app, GAME)).at(-1);
  const days = () => daysUntilDue(app.state().achievements, mistake, Date.now());
  async function solve(slips) {
    await follow(app, { kind: 'puzzle', id: GAME, puzzle: mistake.exercise.id });
    if (slips) {
      app.play('b2-a3');
      app.update(tryAgain);
    }
    app.play('b2-c1');
    expect(app.state().learn.attempt.stage).toBe('solved');
    return days();
  }
  const waits = [];
  for (const slips of [true, true, true]) {
    waits.push(await solve(slips), await solve(false));
    vi.setSystemTime(Date.now() + days() * 86_400_000);
  }
  expect([...waits, days(), await solve(false)]).toEqual([1, 1, 3, 3, 7, 7, 0, Infinity]);
});

/** Reviews the games of My games that have these moves, as the mouse's own. */
async function reviewAsMouse(app, moves) {
  await app.open(`#/${GAME}/analyse?size=4x4&moves=${moves}`);
  app.update(claimSide('mouse'));
  const row = (await app.rows()).find(({ summary }) => summary.moves === moves);
  await reviewRows(app, [row], listener);
  return row;
}

it('brings a cleared mistake back when another game repeats it, but not when its own goes on', async () => {
  const app = openApp({ engine: realEngine });
  const waitAfter = async (moves) => {
    await reviewAsMouse(app, moves);
    const mistake = (await readMistakes(app, GAME)).at(-1);
    const days = daysUntilDue(app.state().achievements, mistake, Date.now());
    app.update(recordTry(mistake, true));
    return days;
  };
  expect(await waitAfter(SLIP)).toBe(0);
  expect(await waitAfter(`${SLIP} a1-b2`)).toBe(Infinity);
  expect(await waitAfter(`${SLIP} c3-b4`)).toBe(0);
});

it('bins reviews and their puzzles with the last copy of their game, and removes them with it', async () => {
  const app = openApp({ engine: realEngine });
  const [short, long] = [await reviewAsMouse(app, SLIP), await reviewAsMouse(app, `${SLIP} a1-b2`)];
  async function bin(row, deleted, reviewsLeft) {
    const [now] = await (await repositoryOf(app)).list({ id: row.id });
    await changeRow(app, now, { deleted });
    expect(await app.rows('review')).toHaveLength(reviewsLeft);
    expect((await readMistakes(app, GAME)).length > 0).toBe(reviewsLeft > 0);
  }
  await bin(short, true, 2);
  await bin(long, true, 0);
  await bin(long, false, 2);
  await bin(long, true, 0);
  await emptyWholeBin(app);
  expect(await app.repository.list({ kind: 'review' })).toEqual([]);
});

it.each([
  ['made by the user', 'b4-a3 c1-d2 a3-b2 d2-c3', ['b2-a3', 'a1-b2'], true],
  ['that came by link', `${SLIP} a1-b2`, [], false],
])('tells whether a mistake %s is their own', async (_, given, own, isOwn) => {
  const ask = (request, how) =>
    request.kind === 'choose' ? new Promise(() => {}) : realEngine.ask(request, how);
  const app = openApp({ engine: { ask } });
  app.open(`#/${GAME}?size=4x4&moves=${given}`);
  // Another opponent takes nothing away from the moves that the user has made.
  for (const move of [...own, 'a3-b4']) app.update(inOrder(playMove(app.move(move)), toggleRandom));
  app.update(playMove(app.move('b2-a3')));
  await reviewRows(app, await app.rows(), listener);
  const [{ summary }] = await app.rows('review');
  expect([summary.isOwn, summary.verdict.number === 5]).toEqual([true, isOwn]);
  expect(summary.mistakes.map(({ number }) => number)).toEqual(isOwn ? [5] : []);
});

it('accepts for a mistake exactly the moves that keep the win', async () => {
  const app = openApp({ engine: realEngine });
  const moves = 'd8-c7 a1-b2 c7-d6 b2-a3 d6-c5 a3-b4';
  await app.open(`#/${GAME}/analyse?moves=${moves}`);
  app.update(claimSide('cats'));
  app.update(startReview());
  await reviewed(app);
  const before = app.state().itemChanges;
  await until(app, (state) => state.itemChanges > before);
  const [{ exercise }] = await readMistakes(app, GAME);
  const position = lastPosition(exercise.game);
  const { values } = await realEngine.ask({ kind: 'analyse', game: GAME, position, seed: 0 }, {});
  const names = (all) => all.map((move) => makeMove(position.size, move)).sort();
  expect(names(exercise.answers)).toEqual(
    names(values.flatMap(({ score, move }) => (score > 0 ? move : []))),
  );
  expect(exercise.answers.length).toBeGreaterThan(1);
});

it.each([
  ['b2-a3 a1-b2 a3-b4 b2-a3', 'turned', 5],
  ['b2-c1', 'flawless', undefined],
])('says how practising with %s went', async (line, kind, number) => {
  const { setup } = parseLink(MISSED_ESCAPE).value.game;
  const moves = parseMoves(setup, `b4-a3 c1-d2 a3-b2 d2-c3 ${line}`).value;
  const players = [PERSON, { kind: 'random' }];
  const match = createMatch('id', { setup, moves }, players, GAMES[GAME].usualOptions);
  const verdict = await judgePractice(
    openApp({ engine: realEngine }),
    { ...match, fixedPly: 4 },
    listener,
  );
  expect([verdict.kind, verdict.at?.number, verdict.best.plies]).toEqual([kind, number, 1]);
});
