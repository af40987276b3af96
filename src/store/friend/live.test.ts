import { describe, expect, it, vi } from 'vitest';
import { makeMove } from '../../engine/core/notation';
import { pick, seededRandom } from '../../engine/core/random';
import { makeLink } from '../../engine/game-records';
import { GAMES } from '../../engine/games';
import { download } from '../../storage/download';
import { isUsersTurn } from '../board/input';
import { followInvitations } from '../effects/relay';
import { goTo, openItem } from '../navigation';
import { chooseOpponent, chooseSide, markSent, newGame, undo } from '../play/actions';
import { keepInvitation, resign, scoreOf } from './matches';
import { claimed, invitationLink, moveLink } from './messages';
import { linkToSend, userSide } from '../play/state';
import { fakeRelay } from '../testing/fake-relay';
import { openApp } from '../testing/harness';
import { openRematch, rename } from './games';
import { changeRow, downloadRow } from '../games/my-games';
import { downloadGame, save, sharedInView } from '../games/saving';

vi.mock('../../storage/download', async (original) => ({
  ...(await original()),
  download: vi.fn(),
}));

function tabOn(relay, options = {}) {
  const line = relay.newLine();
  const app = Object.assign(openApp({ ...options, join: line.join }), { line });
  followInvitations(app);
  return app;
}

function invite(app, address = '#/cat-and-mouse?size=8x8', side) {
  app.open(address);
  app.update(chooseOpponent({ kind: 'friend', gameId: '' }));
  if (side) app.update(chooseSide(side));
  app.update(keepInvitation);
  return makeLink(invitationLink(app.match(), app.match().live));
}

async function seated(address, side) {
  const relay = fakeRelay();
  const [host, guest] = [tabOn(relay), tabOn(relay)];
  const link = invite(host, address, side);
  await guest.open(link);
  await relay.rest();
  async function play(...moves) {
    for (const move of moves) {
      (isUsersTurn(host.scene()) ? host : guest).play(move);
      await relay.rest();
    }
  }
  return { relay, host, guest, link, play };
}

const linkFrom = (app) => makeLink(moveLink(app.match(), claimed(app.match().live, app.services)));
const others = (app) => app.state().friends.rooms[app.match().live.id].others;
const rematch = (app) => goTo(app, () => openRematch(app));

describe('an invitation', () => {
  it('seats the friend on the other side of the same board, and carries moves', async () => {
    const { host, guest, play } = await seated('#/cat-and-mouse?size=6x8', 'cats');
    expect([userSide(guest.match()), others(host), others(guest)]).toEqual([
      'mouse',
      ['guest'],
      ['host'],
    ]);
    await play('d6-c5', 'a1-b2');
    host.update(undo);
    for (const app of [host, guest]) expect(await app.listed()).toEqual(['d6-c5 a1-b2']);
  });

  it('lets a third person watch, also while both players are away', async () => {
    const { relay, host, guest, link, play } = await seated();
    await play('d8-c7');
    for (const app of [host, guest]) app.line.cut();
    const third = tabOn(relay);
    await third.open(link);
    await relay.rest();
    third.play('a1-b2');
    expect([third.match().live.seat, third.moves()]).toEqual(['watcher', 'd8-c7']);
    for (const app of [host, guest]) app.line.mend();
    await play('g1-h2');
    expect([third.moves(), host.moves()]).toEqual(['d8-c7 g1-h2', 'd8-c7 g1-h2']);
  });

  it('seats one of two who open it at the same moment', async () => {
    const relay = fakeRelay();
    const [host, ...both] = [tabOn(relay), tabOn(relay), tabOn(relay)];
    const link = invite(host);
    relay.hold();
    for (const app of both) await app.open(link);
    await relay.rest();
    relay.release();
    await relay.rest();
    expect(both.map((app) => app.match().live.seat).sort()).toEqual(['guest', 'watcher']);
  });

  describe.each([
    ['Send your move', linkFrom],
    ['Share', (app) => makeLink(linkToSend(app.match()))],
  ])('that was answered by %s while the relay was down', (_, linkOf) => {
    it.each([
      'link third host guest',
      'link third guest host',
      'host third link guest',
      'host third guest link',
    ])('keeps its guest, in the order %s', async (order) => {
      const relay = fakeRelay();
      const tabs = { host: tabOn(relay), guest: tabOn(relay), third: tabOn(relay) };
      const { host, guest, third } = tabs;
      for (const app of [host, guest, third]) app.line.cut();
      const invitation = invite(host, undefined, 'cats');
      for (const app of [guest, third]) await app.open(invitation);
      guest.play('d8-c7');
      const link = linkOf(guest);
      guest.update(markSent(linkToSend(guest.match())));
      for (const step of order.split(' ')) {
        await (step === 'link' ? host.open(link) : tabs[step].line.mend());
        await relay.rest();
      }
      host.play('a1-b2');
      await relay.rest();
      guest.play('c7-d6');
      await relay.rest();
      expect([guest, third].map((app) => app.match().live.seat)).toEqual(['guest', 'watcher']);
      for (const app of [host, guest, third]) expect(app.moves()).toBe('d8-c7 a1-b2 c7-d6');
      expect([guest.state().notice, third.state().notice]).toEqual([null, null]);
    });
  });

  it('lets a watcher take over with a link that a player sends them', async () => {
    const { relay, host, link, play } = await seated();
    const otherBrowser = tabOn(relay);
    await otherBrowser.open(link);
    await play('d8-c7');
    await otherBrowser.open(linkFrom(host));
    otherBrowser.play('a1-b2');
    await relay.rest();
    expect(host.moves()).toBe('d8-c7 a1-b2');
  });

  it.each(['host', 'guest'])('lets the %s play on in a second tab', async (seat) => {
    const { relay, link, play, ...players } = await seated();
    await play(...['d8-c7', 'a1-b2'].slice(0, seat === 'host' ? 2 : 1));
    const second = tabOn(relay, { device: players[seat].device });
    await second.open(link);
    second.play(seat === 'host' ? 'c7-d6' : 'a1-b2');
    await relay.rest();
    expect([second.match().live.seat, second.state().notice]).toEqual([seat, null]);
    for (const app of [players.host, players.guest]) {
      expect(app.moves()).toBe(second.moves());
      expect(await app.listed()).toEqual([second.moves()]);
    }
  });

  it('brings moves to games that are not in view, and lists where it is your turn', async () => {
    const { relay, host, guest, play } = await seated();
    await play('d8-c7');
    await rename(host, host.match(), 'Anna');
    const first = host.match().item;
    invite(host, '#/cat-and-mouse?size=4x4', 'cats');
    await relay.rest();
    expect(host.state().friends.turns).toEqual([]);
    guest.play('a1-b2');
    await relay.rest();
    expect(host.state().friends.turns).toEqual([{ game: 'cat-and-mouse', name: 'Anna' }]);
    await openItem(host, first);
    expect(host.moves()).toBe('d8-c7 a1-b2');
  });

  it('goes on behind any number of unused ones', async () => {
    const { relay, host, guest, play } = await seated();
    await play('d8-c7');
    for (let count = 0; count < 21; count++) invite(host, '#/cat-and-mouse?size=4x4', 'cats');
    await relay.rest();
    guest.play('a1-b2');
    await relay.rest();
    expect(await host.listed()).toContain('d8-c7 a1-b2');
  });

  it('says where its game is when New game leaves it', async () => {
    const { host, play } = await seated();
    await play('d8-c7');
    host.update(newGame());
    expect([host.state().notice.kind, await host.listed()]).toEqual(['friendWaits', ['d8-c7']]);
  });

  it('is left once its game is in the bin', async () => {
    const { relay, host, guest, play } = await seated();
    changeRow(guest, (await guest.rows())[0], { deleted: true });
    await relay.rest();
    await play('d8-c7');
    expect([others(host), await guest.listed()]).toEqual([[], []]);
  });

  it('goes on by link while the relay is down, and live again afterwards', async () => {
    const { relay, host, guest, play } = await seated();
    for (const app of [host, guest]) app.line.cut();
    await play('d8-e7');
    host.update(undo);
    await play('d8-c7');
    host.update(markSent(moveLink(host.match(), host.match().live)));
    await guest.open(linkFrom(host));
    await play('a1-b2');
    expect([others(host), host.moves()]).toEqual([null, 'd8-c7']);
    for (const app of [host, guest]) app.line.mend();
    await relay.rest();
    expect(host.moves()).toBe('d8-c7 a1-b2');
  });

  it('has its secret in no download, save or shared link', async () => {
    const { host, play } = await seated();
    await play('d8-c7');
    await save(host);
    downloadGame(host);
    for (const row of await host.rows()) await downloadRow(host, row);
    const texts = download.mock.calls.map(([, text]) => text);
    texts.push(JSON.stringify(sharedInView(host)));
    expect(texts).toHaveLength(4);
    for (const text of texts) expect(text).toContain(host.match().live.id);
    for (const text of texts) expect(text).not.toContain(host.match().live.secret);
  });
});

describe('a message', () => {
  it.each([
    ['changes an earlier move', (text) => `${text.replace('d8-c7', 'd8-e7')}+e7-d6+c1-d2`],
    ['moves for the receiver', (text) => `${text}+c7-d6+c1-d2`],
    ['has an illegal move', (text) => `${text}+c7-c6`],
    ['is on another board', (text) => text.replace('8x8', '8x6')],
    ['swaps the sides', (text) => `${text.replace('-mouse-', '-cats-')}+c7-d6`],
    ['resigns for the receiver', (text) => text.replace('-guest', '-mouse_resigned-guest')],
    ['claims the receiver’s seat', (text) => `${text.replace('-guest', '-host')}+c7-d6`],
    ['is about another game', (text) => text.replace('friend=', 'friend=x')],
    ['is on the receiver’s topic', (text) => `${text.replace('-guest', '-host')}+c7-d6`, 'host'],
    ['starts a rematch on another board', (text) => text.replace('8x8', '8x6').replace('&', '_1&')],
    ['is no link', () => '{"moves": []}'],
  ])('that %s changes nothing', async (_, spoil, topic = 'guest') => {
    const { relay, host, guest, play } = await seated();
    await play('d8-c7', 'a1-b2');
    const before = await host.rows();
    relay.inject(topic, spoil(linkFrom(guest)));
    await relay.rest();
    expect(await host.rows()).toEqual(before);
    await play('c7-d6');
    expect(guest.moves()).toBe('d8-c7 a1-b2 c7-d6');
  });

  it.each(['link', 'relay'])(
    'by %s cannot change a guest’s moves by naming another guest',
    async (carrier) => {
      const { relay, host, guest, play } = await seated();
      await play('d8-c7', 'a1-b2', 'c7-d6');
      const forged = linkFrom(host)
        .replace(host.match().live.guest, 'f'.repeat(32))
        .replace('a1-b2', 'g1-h2');
      await (carrier === 'link' ? guest.open(forged) : relay.inject('host', forged));
      await relay.rest();
      expect([guest.match().live.seat, await guest.listed()]).toEqual([
        'guest',
        ['d8-c7 a1-b2 c7-d6'],
      ]);
    },
  );

  it.each([
    ['#/cat-and-mouse?size=6x6', 1],
    ['#/reversi?size=4x4', 2],
    ['#/reversi?size=6x6', 3],
  ])('may be lost, doubled or late in %s', async (address, seed) => {
    const random = seededRandom(seed);
    const { relay, host, guest } = await seated(address);
    const mishaps = [
      (app) => app.line.cut(),
      (app) => app.line.swallow(),
      () => relay.restart(),
      () => relay.inject(...pick(relay.history, random)),
      ...Array(3).fill((app) => app.line.mend()),
    ];
    const played = [];
    while (!host.match().finish || !guest.match().finish) {
      pick(mishaps, random)(pick([host, guest], random));
      for (const app of [host, guest].filter((one) => isUsersTurn(one.scene()))) {
        const { board, setup } = app.match();
        played.push(makeMove(board.size, pick(GAMES[setup.game].legalMoves(board), random)));
        app.play(played.at(-1));
      }
      await relay.rest();
    }
    for (const app of [host, guest]) {
      expect([app.moves(), app.state().notice]).toEqual([played.join(' '), null]);
      expect(await app.rows()).toHaveLength(1);
    }
  });
});

describe('the end of a game', () => {
  const outcomes = (...apps) => apps.map((app) => app.match().finish?.outcome);

  it('by resignation reaches the friend, and outlasts a reload', async () => {
    const { relay, host, guest, play } = await seated();
    await play('d8-c7');
    host.update(resign);
    await relay.rest();
    const reloaded = openApp({ device: guest.device, tab: guest.tab });
    expect(outcomes(host, guest, reloaded)).toEqual(
      Array(3).fill({ winner: 'cats', ending: 'resignation' }),
    );
    expect(sharedInView(guest).record.tags).toEqual({ Result: '0-1', Termination: 'resignation' });
    expect(sharedInView(guest).link).toMatchObject({ result: '0-1', by: 'resignation' });
  });

  it('is the same for both when both resign at once', async () => {
    const { relay, host, guest } = await seated();
    for (const app of [host, guest]) app.update(resign);
    await relay.rest();
    expect(outcomes(host, guest).map(({ winner }) => winner)).toEqual(['cats', 'cats']);
  });

  it('leads to rematches with the sides swapped, a score and the same name', async () => {
    const { relay, host, guest, link, play } = await seated();
    await rename(guest, guest.match(), 'Sam');
    for (const loser of [host, host, guest]) {
      loser.update(resign);
      await relay.rest();
      await rematch(host);
      if (loser === host) await relay.rest();
      await rematch(guest);
      await relay.rest();
    }
    await play('d8-c7');
    const late = tabOn(relay);
    await late.open(link);
    await relay.rest();
    await guest.open(link);
    expect([userSide(host.match()), userSide(guest.match())]).toEqual(['cats', 'mouse']);
    for (const app of [host, guest, late])
      expect([app.moves(), scoreOf(app.match(), app.match().live)]).toEqual(['d8-c7', [1, 2]]);
    expect((await guest.rows()).map(({ name }) => name)).toEqual(Array(4).fill('Sam'));
    expect(late.match().live.seat).toBe('watcher');
  });

  it('leads to a rematch by link too, with the same name', async () => {
    const { relay, host, guest } = await seated();
    await rename(guest, guest.match(), 'Sam');
    for (const app of [host, guest]) app.line.cut();
    host.update(resign);
    await guest.open(linkFrom(host));
    await rematch(host);
    await guest.open(linkFrom(host));
    await relay.rest();
    expect([userSide(guest.match()), guest.match().live.score]).toEqual(['mouse', [0, 1]]);
    expect((await guest.rows()).map(({ name }) => name)).toEqual(['Sam', 'Sam']);
  });

  it('is not lost when a rematch starts before it has got out', async () => {
    const { relay, host, guest, play } = await seated('#/cat-and-mouse?size=4x4');
    await play('b4-a3', 'c1-d2', 'a3-b2', 'd2-c3');
    host.line.cut();
    await play('b2-c1');
    await rematch(host);
    host.line.mend();
    await relay.rest();
    expect(guest.match().finish.outcome.winner).toBe('mouse');
    expect(guest.state().friends.turns).toHaveLength(1);
  });
});
