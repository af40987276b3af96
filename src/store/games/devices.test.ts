// A model test: two devices with two tabs each, and backups that go both ways. The model is
// every line of moves, save, comment, set of rules and win that the player has made.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { CLASSIC_RULES } from '../../engine/cat-and-mouse/workshop/presets';
import { makeMove } from '../../engine/core/notation';
import { PERSON } from '../../engine/core/players';
import { pick, seededRandom } from '../../engine/core/random';
import { GAMES } from '../../engine/games';
import { download } from '../../storage/download';
import { comment } from '../analyse/actions';
import { achieve, flushTyping } from '../storing';
import { openItem } from '../navigation';
import { startMatch } from '../play/actions';
import { usualStart } from '../play/state';
import { MemoryStorage, openApp } from '../testing/harness';
import { realFiles } from '../testing/real-engine';
import { openPreset, rename } from '../workshop/design';
import { downloadBackup } from './backup-requests';
import { importAll } from './importing';
import { listRows } from './my-games';
import { label, readRow } from './stored-items';
import { save, snapshotInView } from './saving';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const STEPS = 250;
const listener = { signal: new AbortController().signal, onProgress() {} };
const restore = (app, file) => importAll(app, [file], listener);

async function backupOf(app) {
  await downloadBackup(app, listener);
  return new File([download.mock.lastCall[1]], 'backup.json');
}

function openTab(device, tab) {
  const app = openApp({ device, tab, engine: realFiles });
  app.open('#/reversi');
  return app;
}

function createWorld(random) {
  const any = (items) => pick(items, random);
  const devices = [new MemoryStorage(), new MemoryStorage()];
  const tabs = [0, 0, 1, 1].map((device) => openTab(devices[device]));
  /** Each line of moves that was played, as `item moves`. */
  const played = new Set();
  const [saves, comments, wins, sets, backups] = [[], [], [], [], []];
  const movesIn = (app) => app.moves().replaceAll(' ', '');

  function move(app) {
    app.open('#/reversi');
    const { board } = app.match();
    const chosen = any(GAMES.reversi.legalMoves(board));
    if (!chosen) return;
    app.play(makeMove(board.size, chosen));
    played.add(`${app.match().item.id} ${movesIn(app)}`);
  }

  async function withRow(app, act) {
    const row = any(await listRows(app));
    if (row) await act(row);
  }

  const commands = [
    [10, move],
    [
      2,
      (app) => (
        app.open('#/reversi'),
        app.update(startMatch(usualStart(app.match()), [PERSON, PERSON]))
      ),
    ],
    [4, (app) => withRow(app, (row) => openItem(app, row))],
    [4, (app) => app.sync()],
    [
      1,
      async (app) => {
        await app.open('#/cat-and-mouse/workshop');
        app.update(openPreset({ name: '', ...CLASSIC_RULES }));
        app.update(rename(`Cats ${sets.push(sets.length) - 1}`));
        app.open('#/reversi');
      },
    ],
    [2, (app) => withRow(app, (row) => label(app, row, { name: `Name ${random()}` }))],
    [1, (app) => withRow(app, (row) => label(app, row, { deleted: !row.deletedAt }))],
    [2, async (app) => void backups.push(await backupOf(app))],
    [3, (app) => backups[0] && restore(app, any(backups))],
    [1, (app) => app.update(achieve({ [`win/${wins.push(wins.length) - 1}`]: 1 }))],
    [
      1,
      async (app) => {
        app.open('#/reversi');
        if (app.moves() && (await save(app))) saves.push(movesIn(app));
      },
    ],
    [
      2,
      async (app) => {
        await app.open('#/reversi/analyse');
        const { tree, path } = snapshotInView(app);
        const node = path.reduce(
          (at, { to }) => at.branches.find((one) => one.move.to === to),
          tree,
        );
        comments.push(`<${comments.length}>`);
        app.update(comment((node.comment ?? '') + comments.at(-1)));
      },
    ],
    [
      2,
      (app) => {
        app.update(flushTyping);
        const keepsTab = random() < 0.5;
        tabs[tabs.indexOf(app)] = openTab(app.device, keepsTab ? app.tab : undefined);
      },
    ],
  ].flatMap(([weight, command]) => Array(weight).fill(command));

  return { tabs, played, saves, comments, wins, sets, step: () => any(commands)(any(tabs)) };
}

it.each([1, 2, 3, 4, 5, 6])('loses and doubles nothing, with seed %i', async (seed) => {
  const { tabs, played, saves, comments, wins, sets, step } = createWorld(seededRandom(seed));
  for (let count = 0; count < STEPS; count++) {
    vi.setSystemTime(Date.now() + 1000);
    await step();
  }
  for (const tab of tabs) tab.update(flushTyping);
  const [here, there] = [await backupOf(tabs[0]), await backupOf(tabs[2])];
  await restore(tabs[0], there);
  await restore(tabs[2], here);
  const rows = await listRows(tabs[0]);

  // Merging in the other order, or twice, gives the same.
  const fresh = openTab(new MemoryStorage());
  for (const file of [there, here, there]) await restore(fresh, file);
  for (const other of [tabs[1], tabs[2], tabs[3], fresh])
    expect(await listRows(other)).toEqual(rows);

  // Each line that was played is the start of a row, and no row is the start of another of its item.
  const matches = rows.filter(({ summary }) => summary.kind === 'match');
  const lineOf = ({ id, summary }) => `${id} ${summary.moves}`;
  const lines = matches.map(lineOf);
  expect([...played].filter((line) => !lines.some((one) => one.startsWith(line)))).toEqual([]);
  const isDouble = (row) =>
    !row.saved && matches.some((other) => other !== row && lineOf(other).startsWith(lineOf(row)));
  expect(matches.filter((row) => isDouble(row) || !played.has(lineOf(row)))).toEqual([]);

  const saved = matches.filter((row) => row.saved).map(({ summary }) => summary.moves);
  expect(new Set(saved)).toEqual(new Set(saves));
  const count = (all, moves) => all.filter((one) => one === moves).length;
  expect(saved.filter((moves) => count(saved, moves) > count(saves, moves))).toEqual([]);
  const names = rows.flatMap(({ kind, summary }) => (kind === 'rules' ? summary.name : []));
  expect(names.sort()).toEqual(sets.map((number) => `Cats ${number}`).sort());
  const texts = await Promise.all(rows.map(async (row) => (await readRow(fresh, row)).text));
  expect(comments.filter((one) => !texts.some((text) => text.includes(one)))).toEqual([]);
  expect(fresh.wins().sort()).toEqual(wins.map(String).sort());
  expect(Math.min(played.size, comments.length, saves.length)).toBeGreaterThan(1);
});
