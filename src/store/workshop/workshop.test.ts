import { strToU8, zipSync } from 'fflate';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CLASSIC_RULES, ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { makeRuleFile, makeRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import { CHALLENGES } from '../../engine/cat-and-mouse/workshop/challenges';
import { scriptFromCards } from '../../engine/cat-and-mouse/workshop/script-writer';
import { makeMove } from '../../engine/core/notation';
import { makeLink } from '../../engine/game-records';
import { download } from '../../storage/download';
import { downloadBackup } from '../games/backup-requests';
import { importAll } from '../games/importing';
import { manualEngine, MemoryStorage, openApp, settled } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { comparisonOf, mistakeOf, replaySlip, startTestGame, traceAt, undoMove } from './test-game';
import {
  cancelJudging,
  editCode,
  judgeAgain,
  runCode,
  showTab,
  openPreset,
  rename,
  setSize,
  shiftRule,
  switchCard,
  undoChange,
} from './design';
import { keepSet, listSets } from './keeping';
import { markFiles } from './class-files';
import { isWaiting } from './class-list';
import { openFiles } from './design-files';
import { challengeKey } from './judging';
import { chooseLog, logChoice, logChoices, slipChanges } from './slips';
import { shareLink } from './place';
import { judgementOf, needsRun, tabOf, verdictOf } from './state';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));

afterEach(() => void vi.useRealTimers());

async function openWorkshop(query = '', options = {}) {
  const app = openApp(options);
  await app.open(`#/cat-and-mouse/workshop${query}`);
  const workshop = () => app.state().workshop;
  return { ...app, workshop, rules: () => makeRuleText(workshop().set) };
}

describe('the rules', () => {
  it('start as the classic three, can be undone, and outlive a reload', async () => {
    const app = await openWorkshop();
    expect(app.rules()).toBe('twoRows-keepLanes-farthestCat');
    for (const change of [switchCard('closeGap'), shiftRule('closeGap', -1), switchCard('twoRows')])
      app.update(change);
    expect(app.rules()).toBe('keepLanes-closeGap-farthestCat');
    app.update(undoChange);
    expect((await openWorkshop('', { device: app.device })).rules()).toBe(
      'twoRows-keepLanes-closeGap-farthestCat',
    );
  });

  it.each([ourRules(6), { mode: 'priority', rules: [] }])('travel by link', async (rules) => {
    const app = await openWorkshop('?size=4x6');
    app.update(openPreset({ ...rules, name: 'Tôm & <b>Jerry</b>!' }));
    const other = await openWorkshop(`?${makeLink(shareLink(app.workshop())).split('?')[1]}`);
    expect(other.workshop()).toMatchObject({ size: app.workshop().size, set: app.workshop().set });
  });

  it('are kept beside the rules of a link, which a reload brings back', async () => {
    const app = await openWorkshop();
    app.update(switchCard('blockAhead'));
    const own = app.rules();
    await app.open('#/cat-and-mouse/workshop?size=6x8&rules=closeGap');
    const next = await openWorkshop('', { device: app.device });
    const sets = (await listSets(next)).map(({ set }) => makeRuleText(set));
    expect([next.rules(), sets.sort()]).toEqual(['closeGap', ['closeGap', own]]);
  });

  it('stay as they are after a bad link or file', async () => {
    const app = await openWorkshop('?rules=twoRows-lookAhead');
    expect(app.workshop().problem).toEqual({ code: 'unknownCard', text: 'lookAhead' });
    await openFiles(app, [new File(['d8-c7'], 'game.txt')]);
    expect(app.workshop()).toMatchObject({ problem: { code: 'notRules' }, set: CLASSIC_RULES });
    const set = { name: 'Ours', ...ourRules(8) };
    await openFiles(app, [
      new File([Buffer.from(`\ufeff${makeRuleFile(set)}`, 'utf16le')], 'a.json'),
    ]);
    expect(app.workshop()).toMatchObject({ problem: null, set });
  });

  it('follow the width of the board only while they are ours', async () => {
    const app = await openWorkshop();
    app.update(setSize({ rows: 8, columns: 10 }));
    expect(app.workshop().set).toMatchObject(CLASSIC_RULES);
    app.update(openPreset({ name: '', ...ourRules(10) }));
    app.update(setSize({ rows: 8, columns: 4 }));
    expect(app.workshop().set).toMatchObject(ourRules(4));
  });

  it('are kept by name, without losing what another tab has kept', async () => {
    const device = new MemoryStorage();
    const [one, other] = [await openWorkshop('', { device }), await openWorkshop('', { device })];
    const keep = (app, name, replaced) => (app.update(rename(name)), keepSet(app, replaced));
    keep(one, 'A');
    keep(other, 'B');
    const first = (await listSets(one)).find(({ set }) => set.name === 'A');
    one.update(openPreset({ name: '', ...ourRules(8) }));
    keep(one, 'A', first);
    const kept = (await listSets(openApp({ device }))).map(({ set }) => `${set.name} ${set.mode}`);
    expect(kept.sort()).toEqual(['A points', 'B priority']);
  });
});

describe('judging', () => {
  it('never shows the verdict on earlier rules, and can be cancelled and taken up again', async () => {
    const engine = manualEngine();
    const app = await openWorkshop('?size=16x16', { engine });
    app.update(switchCard('closeGap'));
    engine.asked[0].resolve({ verdict: { unbeatable: true } });
    await settled();
    expect(judgementOf(app.workshop())).toBeUndefined();
    app.update(cancelJudging);
    expect(engine.asked.map(({ listener }) => listener.signal.aborted)).toEqual([true, true]);
    app.update(judgeAgain);
    expect(engine.asked[2].request).toEqual(engine.asked[1].request);
  });

  const OURS = makeRuleText(ourRules(8));
  const STEPS = [5, 25, 50, 75, 90, 99];
  const won = (app) => CHALLENGES.filter((one) => app.state().achievements[challengeKey(one)]);

  it.each([
    [OURS, []],
    [OURS.replace('keepLanes.28', 'keepLanes.27'), []],
    [OURS.replace('rearCat.28', 'rearCat.1'), []],
    [`${OURS}-sideBySide.1`, []],
    ['twoRows-keepLanes-farthestCat', []],
    ['blockEscape-rearCat-keepLanes-closeGap', [5, 25, 50]],
    [
      'closeGap.6-stayInReach.11-towardMiddle.4-rearCat.12-keepLanes.8',
      [...STEPS, 'unbeatable', 'fewest'],
    ],
    [
      'blockEscape.9999-closeGap.10-rearCat.29-keepLanes.28-stayInReach.32-holdEdge.28-towardMiddle.13-avoidEdge.8-nearMouse.2-farthestCat.3',
      [...STEPS, 'unbeatable', 'recovers'],
    ],
  ])('finds that %s wins %j, which stay won', async (rules, met) => {
    const app = await openWorkshop(`?rules=${rules}`, { engine: realEngine });
    await until(app, () => verdictOf(app.workshop()));
    expect(won(app)).toEqual(met);
    const later = await openWorkshop('?rules=rearCat', { device: app.device });
    await later.sync();
    expect(won(later)).toEqual(met);
  });

  it('shows which slips a change took away and which it brought, and replays one', async () => {
    const app = await openWorkshop('', { engine: realEngine });
    const judged = async () => (
      await until(app, () => verdictOf(app.workshop())),
      verdictOf(app.workshop())
    );
    const before = await judged();
    app.update(switchCard('closeGap'));
    const after = await judged();
    const { gone, added } = slipChanges(app.workshop().previous, after);
    const boards = (slips, except = []) =>
      slips.filter((one) => !except.includes(one)).map(({ position }) => position.cells.join());
    expect(Math.min(gone.length, added.length)).toBeGreaterThan(0);
    expect(boards(before.slipList, gone).sort()).toEqual(boards(after.slipList, added).sort());
    expect(boards(gone).filter((board) => boards(after.slipList).includes(board))).toEqual([]);

    const slip = after.slipList.at(-1);
    vi.useFakeTimers();
    app.update(replaySlip(slip));
    await vi.runAllTimersAsync();
    expect(app.scene().position).toEqual(slip.position);
    expect(mistakeOf(app.workshop(), app.workshop().testGame).holds).toEqual(slip.holds);
    app.update(setSize({ rows: 4, columns: 4 }));
    expect(app.workshop().previous).toBeUndefined();
  });
});

describe('a script', () => {
  const LAST =
    'function chooseMove({ mouse, moves }) { console.log("é", mouse); return moves.at(-1); }';

  it('from a file or a link is stored and shown, and only the code that Run saw is run', async () => {
    const app = await openWorkshop();
    const codeAsked = ({ engine }) =>
      engine.asked.flatMap(({ request }) => request.code ?? request.set.code ?? []);
    await openFiles(app, [new File([`\ufeff${LAST}\r\n`], 'Tôm.js')]);
    const other = await openWorkshop(`?${makeLink(shareLink(app.workshop())).split('?')[1]}`);
    const reloaded = await openWorkshop('?tab=code&view=board', {
      device: app.device,
      tab: app.tab,
    });
    for (const one of [app, other, reloaded]) {
      expect(one.workshop().set).toMatchObject({ name: 'Tôm', code: `${LAST}\n` });
      expect([codeAsked(one), (await listSets(one)).length]).toEqual([[], 1]);
    }
    app.update(runCode);
    app.update(editCode('typed'));
    expect(needsRun(app.workshop())).toBe(true);
    await openFiles(app, [new File(['other'], 'other.js')]);
    expect(codeAsked(app)).toEqual([`${LAST}\n`]);
    expect((await listSets(app)).map(({ set }) => set.code).sort()).toEqual(['other', 'typed']);
  });

  it('is in a backup as it was last typed, and is not run when that is restored', async () => {
    const listener = { signal: new AbortController().signal, onProgress() {} };
    const app = await openWorkshop('?tab=code&size=4x4', { engine: realEngine });
    for (const action of [rename('Tôm'), editCode(LAST)]) app.update(action);
    await downloadBackup(app, listener);
    const other = openApp({ engine: realEngine });
    await importAll(other, [new File([download.mock.lastCall[1]], 'backup.json')], listener);
    await other.open('#/cat-and-mouse/workshop?tab=code');
    expect(other.state().workshop).toMatchObject({ set: { name: 'Tôm', code: LAST }, ran: null });
  });

  it('in a link that was cut off is refused', async () => {
    const { code } = shareLink({
      size: { rows: 8, columns: 8 },
      set: { name: '', code: LAST },
    }).fields;
    expect((await openWorkshop(`?code=${code.slice(0, 40)}`)).workshop().problem).toEqual({
      code: 'notScript',
    });
  });

  it('and the cards both stay as they were, across tabs and a reload', async () => {
    const app = await openWorkshop();
    app.update(switchCard('closeGap'));
    const cards = app.rules();
    for (const action of [
      showTab('code'),
      editCode(LAST),
      showTab('cards'),
      undoChange,
      switchCard('closeGap'),
    ])
      app.update(action);
    const next = await openWorkshop('', { device: app.device });
    expect(next.rules()).toBe(cards);
    next.update(showTab('code'));
    expect(next.workshop().set.code).toBe(LAST);
  });

  it('logs for the chosen position, and can be played against', async () => {
    const app = await openWorkshop('?tab=code&size=4x4', { engine: realEngine });
    app.update(editCode(LAST));
    app.update(runCode);
    const trace = () =>
      logChoice(app.workshop()) && traceAt(app.workshop(), logChoice(app.workshop()).position);
    await until(app, trace);
    expect(trace().log).toEqual(['é {"row":2,"column":0}']);
    const { line, position } = logChoices(app.workshop()).at(-1);
    app.update(chooseLog(line));
    await until(app, trace);
    const mouse = position.cells.indexOf('mouse');
    expect(trace().log).toEqual([`é {"row":${mouse >> 2},"column":${mouse % 4}}`]);

    app.update(startTestGame('game'));
    app.play('b4-c3');
    await until(app, () => app.workshop().testGame.ply === 2);
    expect(app.scene().last.move).toEqual(app.move('c1-d2'));
  });

  it('in a class gets the verdict of its cards, whatever else was handed in', async () => {
    const app = await openWorkshop('?size=6x4', { engine: realEngine });
    const zip = zipSync({
      'an/cats.js': strToU8(scriptFromCards(CLASSIC_RULES, String)),
      'bo/cats.js': strToU8('oops('),
      'cas.py': strToU8(''),
      '__MACOSX/._cats.js': strToU8(''),
    });
    const rules = makeRuleFile({ name: '', ...CLASSIC_RULES });
    await openFiles(app, [
      new File([zip], 'a.zip'),
      new File(['no'], 'b.zip'),
      new File([rules], 'di.json'),
    ]);
    const submissions = () => app.workshop().classList.submissions;
    await until(app, () => !submissions().some(isWaiting));
    const [an, bo, cas, bad, di, ...rest] = submissions();
    expect(an.judgement).toEqual({ ...di.judgement, msPerMove: expect.any(Number) });
    expect([bo.judgement.fault.code, cas.problem.code, bad.problem.code]).toEqual([
      'unfinished',
      'otherFile',
      'badZip',
    ]);
    expect([tabOf(app.workshop()), rest, await listSets(app)]).toEqual(['class', [], []]);
    await markFiles(app, [new File([rules], 'late.json')]);
    expect([submissions()[0], submissions().at(-1).name]).toEqual([an, 'late.json']);
  });
});

describe('on the board', () => {
  it('an escape stops before the move that lost, and the user can take over', async () => {
    const app = await openWorkshop('?size=6x8&rules=rearCat', { engine: realEngine });
    await until(app, () => verdictOf(app.workshop()));
    const { escape, mistake } = verdictOf(app.workshop());
    const match = app.match();
    vi.useFakeTimers();
    app.update(startTestGame('escape'));
    await vi.runAllTimersAsync();
    const { played, other } = comparisonOf(app.workshop(), app.workshop().testGame);
    expect(app.workshop().testGame.ply).toBe(mistake.ply);
    expect(played.move).toEqual(escape[mistake.ply]);
    expect(mistake.holds).toContainEqual(other.move);

    app.update(startTestGame('escape'));
    const mouseMoves = escape.filter((_, ply) => ply % 2 === 0);
    for (const move of mouseMoves) {
      app.play(makeMove(app.workshop().size, move));
      await vi.runAllTimersAsync();
    }
    expect(app.workshop().testGame).toMatchObject({ kind: 'game', moves: escape });
    expect(app.scene().outcome.winner).toBe('mouse');
    app.update(undoMove);
    app.update(undoMove);
    expect(app.workshop().testGame.moves).toEqual(escape.slice(0, -3));
    expect(app.match()).toBe(match);
  });
});
