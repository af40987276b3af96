import { networkInterfaces } from 'node:os';
import mqtt from 'mqtt';
import { topicName } from '../src/relay/protocol';
import { roomOf } from '../src/relay/room';
import { freePort, startMosquitto, startServe } from '../src/tools/relays';
import { expect, gameOn, test as base } from './fixtures';

/** Set by `npm run test:mosquitto`, whose build has that broker's address. */
const MOSQUITTO_PORT = Number(process.env.MOSQUITTO_PORT);

const test = base.extend({
  expectedErrors: /WebSocket/,
  /** A relay of the test's own, and the address of the page that uses it. */
  relay: async ({ baseURL }, use) => {
    const port = MOSQUITTO_PORT || (await freePort());
    const start = () => (MOSQUITTO_PORT ? startMosquitto(port) : startServe(port));
    let running = await start();
    await use({
      url: running.url,
      page: MOSQUITTO_PORT ? baseURL : `http://127.0.0.1:${port}/`,
      stop: () => running.stop(),
      start: async () => void (running = await start()),
    });
    await running.stop();
  },
});

const presence = (game, words) => expect(game.button(words)).toBeVisible();

async function invite(game, address, side) {
  await game.page.goto(address);
  await game.choose('Invite a friend');
  if (side) await game.press(side);
  return game.dialog.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

test('a live game: welcome, a watcher, coming back, resigning and a rematch', async ({
  game,
  newDevice,
  relay,
}) => {
  const link = await invite(game, `${relay.page}#/reversi?size=6x6`, 'Be white');
  await expect(game.dialog).toContainText('only on this computer');
  const [friend, third] = [await newDevice(), await newDevice()];
  await friend.page.goto(link);
  await expect(friend.status).toContainText('Welcome! Your turn, black Reversi: you are black');
  await expect(game.dialog).toBeHidden();
  await presence(game, 'Friend is here');
  await third.page.goto(link);
  await presence(third, 'You are watching');

  await friend.click('c2');
  await expect(game.page).toHaveTitle('Your turn: Reversi');
  await friend.page.goto('about:blank');
  await presence(game, 'Friend is away');
  await game.click('b2');
  await third.holds('b2', 'white');
  await game.page.goto('about:blank');
  await friend.page.goto(relay.page);
  await friend.holds('b2', 'white');

  await friend.press('Resign');
  await friend.press('Resign');
  await friend.press('Rematch');
  await game.page.goto(link);
  await game.press('Join the rematch');
  await expect(game.status).toContainText('Your turn, black');
  await expect(game.page.getByRole('img', { name: 'you 1, your friend 0' })).toBeVisible();
  await game.click('d5');
  for (const other of [friend, third]) await other.holds('d5', 'black');
});

test('a live game loses no move to a drop, a restart or bad messages', async ({
  game,
  newDevice,
  relay,
}) => {
  const line = { swallows: false, cut: () => {} };
  await game.page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((bytes) => line.swallows || server.send(bytes));
    line.cut = () => Promise.all([socket.close(), server.close()]);
  });
  const link = await invite(game, relay.page);
  const friend = await newDevice();
  await friend.page.goto(link);
  const bothHave = (count) => Promise.all([game.hasMoves(count), friend.hasMoves(count)]);

  // This client does what a faulty relay could: it sees the sealed messages, and sends them again.
  const room = roomOf(/live=(\w+)/.exec(link)[1]).name;
  const topics = ['host', 'guest'].map((seat) => topicName(room, seat));
  const faulty = await mqtt.connectAsync(relay.url, { reconnectPeriod: 0 });
  const seen = [];
  faulty.on('message', (topic, payload) => seen.push([topic, payload]));
  await faulty.subscribeAsync(topics);
  await expect(game.dialog).toBeHidden();
  await game.click('c7');
  await bothHave(1);
  await friend.click('a1', 'b2');
  await bothHave(2);
  for (const [topic, payload] of [...seen, ...seen.toReversed()]) {
    const garbled = payload.map((byte, at) => (at === 40 ? ~byte : byte));
    for (const bytes of [payload, garbled])
      await faulty.publishAsync(topic, bytes, { retain: true, qos: 1 });
  }
  await faulty.endAsync();

  line.swallows = true;
  await game.click('d6');
  await expect(game.button('Undo')).toBeDisabled();
  await friend.hasMoves(2);
  await line.cut();
  line.swallows = false;
  await bothHave(3);

  await relay.stop();
  await presence(friend, 'No live connection');
  await friend.click('c1', 'd2');
  await expect(friend.status).toContainText('Send your move There is no live connection');
  await relay.start();
  await bothHave(4);
  await game.click('e5');
  await bothHave(5);
  for (const one of [game, friend]) {
    await presence(one, 'Friend is here');
    await expect(one.notice).toHaveCount(0);
  }
});

test('on plain http at a network address, an invitation is copied and played', async ({
  game,
  newDevice,
}) => {
  const own = Object.values(networkInterfaces()).flat();
  const host = own.find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
  test.skip(!host, 'This computer is on no network.');
  const port = await freePort();
  const server = await startServe(port, host);
  try {
    const link = await invite(game, `http://${host}:${port}/`);
    expect(await game.page.evaluate(() => isSecureContext)).toBe(false);
    await expect(game.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
    await game.press('Copy link');
    const name = game.dialog.getByRole('textbox', { name: 'Name this game' });
    await name.press('ControlOrMeta+V');
    await expect(name).toHaveValue(link.slice(0, 100));
    await name.fill('Anna');
    await name.press('Enter');
    const friend = await newDevice();
    await friend.page.goto(link);
    await game.click('c7');
    await friend.hasMoves(1);
    await friend.click('a1', 'b2');
    await expect(game.page).toHaveTitle('Your turn: Anna');
  } finally {
    await server.stop();
  }
});

test('a page without an invitation neither contacts the relay nor loads its client', async ({
  game,
  context,
}) => {
  const contacts = [];
  await game.open('#/cat-and-mouse?friend=g&moves=d8-c7');
  const tab = gameOn(await context.newPage());
  tab.page.on('websocket', (socket) => contacts.push(socket.url()));
  tab.page.on('request', (request) => /relay-client/.test(request.url()) && contacts.push(request));
  await tab.open('#/reversi');
  await tab.click('f5');
  await tab.hasMoves(1);
  await tab.myGames();
  await expect(tab.rows).toHaveCount(2);
  expect(contacts).toEqual([]);
});
