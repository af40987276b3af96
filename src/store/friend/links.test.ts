import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { makeLink, parseLink } from '../../engine/game-records';
import { adoptLink } from './receiving';
import { goTo, openItem } from '../navigation';
import { openApp, settled } from '../testing/harness';
import { chooseOpponent, chooseSide, markSent, newGame, undo } from '../play/actions';
import { timeControlOf } from '../play/clock';
import { canUndo, linkToSend } from '../play/state';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function inviting(game = 'cat-and-mouse', size = '8x8') {
  const app = openApp();
  app.open(`#/${game}?size=${size}`);
  app.update(chooseOpponent({ kind: 'friend', gameId: '' }));
  return app;
}

function send(app, ...moves) {
  app.play(...moves);
  const link = linkToSend(app.match());
  app.update(markSent(link));
  return makeLink(link);
}

const entries = async (app) => (await app.listed()).sort();

/** Two links have gone each way, and the first player has answered the last. */
async function underWay() {
  const [first, second] = [inviting(), openApp()];
  const links = [];
  for (const move of ['d8-c7', 'a1-b2', 'c7-d6', 'c1-d2', 'd6-e5']) {
    const [sender, receiver] = links.length % 2 === 0 ? [first, second] : [second, first];
    links.push(send(sender, move));
    await receiver.open(links.at(-1));
  }
  return { first, second, links };
}
const FIVE_MOVES = 'd8-c7 a1-b2 c7-d6 c1-d2 d6-e5';

describe('a game by link', () => {
  it('goes back and forth in one entry on each device, with no computer', async () => {
    const { first, second, links } = await underWay();
    await settled();
    expect([await entries(first), await entries(second)]).toEqual([[FIVE_MOVES], [FIVE_MOVES]]);
    expect([first.scene().away, second.scene().away]).toEqual(['cats', 'mouse']);
    for (const link of links) expect(link).toMatch(/^#\/cat-and-mouse\?friend=[\w&=+-]+\d$/);
  });

  it('has no clock, and lets a player who moves twice send once', async () => {
    const [first, second] = [inviting('reversi'), openApp()];
    const moves = ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1'];
    for (const [ply, move] of moves.entries())
      await (ply % 2 ? first : second).open(send(ply % 2 ? second : first, move));
    second.play('c1');
    expect([linkToSend(second.match()), timeControlOf(second.match())]).toEqual([null, null]);
    await first.open(send(second, 'e3'));
    expect([first.moves(), first.state().notice]).toEqual([`${moves.join(' ')} c1 e3`, null]);
  });

  it('lets a move be undone until it is sent', () => {
    const app = inviting();
    app.play('d8-c7');
    app.update(undo);
    send(app, 'd8-e7');
    app.update(undo);
    expect([app.moves(), canUndo(app.match())]).toEqual(['d8-e7', false]);
  });

  it('can start with the friend’s move', async () => {
    const [first, second] = [inviting(), openApp()];
    first.update(chooseSide('cats'));
    await second.open(send(first));
    await first.open(send(second, 'd8-c7'));
    expect([first.moves(), first.scene().away]).toEqual(['d8-c7', 'mouse']);
  });

  it('goes on beside others, also in a new tab', async () => {
    const app = inviting();
    const [one, other] = [openApp(), openApp()];
    await one.open(send(app, 'd8-c7'));
    app.update(newGame());
    await other.open(send(app, 'd8-e7'));
    await openApp({ device: app.device }).open(send(one, 'a1-b2'));
    await app.open(send(other, 'g1-h2'));
    expect(await entries(app)).toEqual(['d8-c7 a1-b2', 'd8-e7 g1-h2']);
  });

  describe('that is open in two tabs', () => {
    const LINK = '#/cat-and-mouse?friend=g&moves=d8-c7';

    async function sentFromAnother() {
      const left = openApp();
      await left.open(LINK);
      const other = openApp({ device: left.device });
      await other.open(LINK);
      send(other, 'a1-b2');
      return left;
    }

    it('shows in both what one has sent, and writes on in the same entry', async () => {
      const left = await sentFromAnother();
      await left.sync();
      expect([left.moves(), canUndo(left.match())]).toEqual(['d8-c7 a1-b2', false]);
      await left.open(`${LINK}+a1-b2+c7-d6`);
      expect(await entries(left)).toEqual(['d8-c7 a1-b2 c7-d6']);
    });

    it('comes back as the other tab has left it', async () => {
      const left = await sentFromAnother();
      const { item } = left.match();
      await left.open('#/cat-and-mouse?moves=d8-e7');
      await openItem(left, item);
      expect(left.moves()).toBe('d8-c7 a1-b2');
    });

    it('takes the answer to either of two moves that were copied by hand', async () => {
      const left = openApp();
      const other = openApp({ device: left.device });
      for (const tab of [left, other]) await tab.open(LINK);
      left.play('a1-b2');
      other.play('g1-h2');
      await other.open(`${LINK}+a1-b2+c7-d6`);
      expect([other.moves(), other.state().notice]).toEqual(['d8-c7 a1-b2 c7-d6', null]);
    });

    it('lists both moves until the friend has answered one', async () => {
      const left = await sentFromAnother();
      left.play('g1-h2');
      expect(await entries(left)).toEqual(['d8-c7 a1-b2', 'd8-c7 g1-h2']);
      await left.open(`${LINK}+a1-b2+c7-d6`);
      expect(await entries(left)).toEqual(['d8-c7 a1-b2 c7-d6']);
    });

    it.each([
      ['played', (app) => app.play('g1-h2')],
      ['sent', (app) => send(app, 'g1-h2')],
    ])('takes the friend’s answer after the other tab has %s a second move', async (_, act) => {
      const left = await sentFromAnother();
      act(left);
      await left.open(`${LINK}+a1-b2+c7-d6`);
      expect([left.moves(), left.state().notice]).toEqual(['d8-c7 a1-b2 c7-d6', null]);
    });
  });

  it('brings the last move to the loser, who has nothing to send', async () => {
    const [first, second] = [inviting('cat-and-mouse', '4x4'), openApp()];
    for (const [ply, move] of ['b4-a3', 'c1-d2', 'a3-b2', 'd2-c3', 'b2-c1'].entries())
      await (ply % 2 ? first : second).open(send(ply % 2 ? second : first, move));
    expect([second.scene().outcome.winner, linkToSend(second.match())]).toEqual(['mouse', null]);
  });

  it('says nothing of the friend’s latest link while the reply is unsent', async () => {
    const { second, links } = await underWay();
    second.play('e1-f2');
    await second.open(links[4]);
    expect([second.moves(), second.state().notice]).toEqual([`${FIVE_MOVES} e1-f2`, null]);
  });

  it('can go on from the real link after a changed one, and keeps the other moves', async () => {
    const { first, second } = await underWay();
    const real = send(second, 'e1-f2');
    await first.open(real.replace('e1-f2', 'g1-h2'));
    await first.open(real);
    expect(first.state().notice.kind).toBe('changedLink');
    await goTo(first, () => adoptLink(first, parseLink(real).value));
    await second.open(send(first, 'e5-d4'));
    expect(second.moves()).toBe(`${FIVE_MOVES} e1-f2 e5-d4`);
    expect(await entries(first)).toEqual([second.moves(), `${FIVE_MOVES} g1-h2`]);
  });

  it('stays in My games when a friend is chosen again, which starts another', async () => {
    const { first } = await underWay();
    first.update(chooseOpponent({ kind: 'friend', gameId: '' }));
    send(first, 'd8-e7');
    expect(await entries(first)).toEqual([FIVE_MOVES, 'd8-e7']);
  });

  it.each([
    ['one’s own last link', (links) => links[4], 'ownLink'],
    ['an earlier one of one’s own', (links) => links[0], 'ownLink'],
    ['one that was cut short', (links) => links[4].replace('plies=5', 'plies=6'), 'cutLink'],
    ['such a one that states no length', (links) => links[4].replace('&plies=5', ''), 'cutLink'],
    ['one that was answered', (links) => links[3], 'oldLink'],
    [
      'one that changes a move',
      (links) => `${links[4].replace('a1-b2', 'g1-h2')}+e1-f2`,
      'changedLink',
    ],
    ['one that moves for the receiver', (links) => `${links[4]}+e1-f2+e5-d4`, 'changedLink'],
    ['one on another board', (links) => links[1].replace('8x8', '8x6'), 'changedLink'],
  ])('explains %s, and overwrites nothing', async (_, choose, kind) => {
    const { first, links } = await underWay();
    await first.open(choose(links));
    expect([first.state().notice?.kind, first.moves()]).toEqual([kind, FIVE_MOVES]);
    expect(await entries(first)).toEqual([FIVE_MOVES]);
  });
});
