import { afterEach, describe, expect, it, vi } from 'vitest';
import { CLASSIC_RULES, ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import { makeRuleFile, makeRuleText } from '../../engine/cat-and-mouse/workshop/rule-file';
import { makeMove } from '../../engine/core/notation';
import { makeLink } from '../../engine/game-records';
import { manualEngine, MemoryStorage, openApp, settled } from '../testing/harness';
import { realEngine, until } from '../testing/real-engine';
import { comparisonOf, startTestGame, undoMove } from './test-game';
import {
  cancelJudging,
  judgeAgain,
  openPreset,
  rename,
  setSize,
  shiftRule,
  switchCard,
  undoChange,
} from './design';
import { keepSet, listSets } from './keeping';
import { openFile } from './rule-files';
import { shareLink } from './place';
import { CHALLENGES, judgementOf, meets, ourVerdict, verdictOf } from './state';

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
    await openFile(app, new Blob(['d8-c7']));
    expect(app.workshop()).toMatchObject({ problem: { code: 'notRules' }, set: CLASSIC_RULES });
    const set = { name: 'Ours', ...ourRules(8) };
    await openFile(app, new Blob([Buffer.from(`\ufeff${makeRuleFile(set)}`, 'utf16le')]));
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

  it.each([
    [makeRuleText(ourRules(8)), []],
    [makeRuleText(ourRules(8)).replace('9999', '5000'), ['unbeatable']],
    ['closeGap.6-stayInReach.11-towardMiddle.4-rearCat.12-keepLanes.8', ['unbeatable', 'fewest']],
    // One rule too many for `fewest`, and then few enough but beatable.
    [
      'blockEscape.9999-closeGap.6-blockAhead.12-rearCat.11-keepLanes.9-farFromMouse.1',
      ['unbeatable'],
    ],
    ['twoRows-keepLanes-farthestCat', []],
    [
      'blockEscape.9999-closeGap.9-rearCat.28-keepLanes.25-stayInReach.31-avoidEdge.10-holdEdge.24-towardMiddle.13',
      ['unbeatable', 'recovers'],
    ],
  ])('finds that %s meets %j', async (rules, met) => {
    const app = await openWorkshop(`?rules=${rules}`, { engine: realEngine });
    await until(app, () => ourVerdict(app.workshop()));
    expect(CHALLENGES.filter((challenge) => meets(app.workshop(), challenge))).toEqual(met);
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
