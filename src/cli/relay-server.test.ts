import { once } from 'node:events';
import mqtt from 'mqtt';
import { afterEach, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { join } from '../relay/channel';
import { topicName } from '../relay/protocol';
import { roomOf } from '../relay/room';
import { attachRelay, LIMITS } from './relay-server';
import { startServer } from './static-server';

const [A, B] = ['a', 'b'].map((digit) => digit.repeat(32));
const cleanUps = [];
afterEach(() => {
  vi.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
});

async function start(limits = {}) {
  const { server, port } = await startServer('public', 0);
  cleanUps.push(await attachRelay(server, { ...LIMITS, ...limits }), () => server.close());
  const url = `ws://127.0.0.1:${port}/relay`;

  async function connect(options = {}) {
    const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
    cleanUps.push(() => client.end(true));
    const closed = new Promise((resolve) => client.on('close', resolve).on('error', () => {}));
    return Object.assign(client, { closed });
  }

  function enter(seat, secret = A) {
    const heard = { texts: [], others: undefined, textsAtEntry: undefined };
    const channel = join(url, secret, seat, {
      onText: (from, text) => heard.texts.push(`${from}: ${text}`),
      onPresence(others) {
        heard.textsAtEntry ??= [...heard.texts];
        heard.others = others;
      },
    });
    cleanUps.push(channel.close);
    const sees = (others) => vi.waitFor(() => expect(heard.others).toEqual(others), 60_000);
    return { ...channel, heard, sees };
  }

  const servesPage = async () => (await fetch(`http://127.0.0.1:${port}/icon.svg`)).ok;
  return { url, port, connect, enter, servesPage };
}

/** Resolves once the relay has taken the message. */
const retain = (client, room, text = 'x') =>
  client.publishAsync(topicName(room, 'host'), text, { retain: true, qos: 1 });

it('keeps the last text for whoever comes later, and tells who comes and goes', async () => {
  const { enter } = await start();
  const host = enter('host');
  await host.sees([]);
  host.send('first');
  host.send('second');
  await vi.waitFor(() => expect(host.heard.texts).toHaveLength(2), 60_000);
  const [guest, stranger] = [enter('guest'), enter('guest', B)];
  await Promise.all([host.sees(['guest']), guest.sees(['host']), stranger.sees([])]);
  expect([guest.heard.textsAtEntry, stranger.heard.texts]).toEqual([['host: second'], []]);
  guest.close();
  await host.sees([]);
});

it('cannot read a text, change it, or pass it off as the other player’s', async () => {
  const { connect, enter } = await start();
  const [relay, { name }] = [await connect(), roomOf(A)];
  await relay.subscribeAsync(topicName(name, 'host'));
  const host = enter('host');
  await host.sees([]);
  host.send('d8-c7');
  const [, sealed] = await once(relay, 'message');
  expect(`${name} ${sealed.toString('latin1')}`).not.toMatch(new RegExp(`d8-c7|${A}`));

  relay.publish(topicName(name, 'guest'), sealed);
  const flipped = sealed.map((byte, at) => (at === 26 ? byte ^ 1 : byte));
  const forged = Buffer.from(roomOf(B).seal('host', 'd8-e7'));
  const real = Buffer.from(roomOf(A).seal('host', 'last'));
  for (const payload of [flipped, sealed.subarray(0, 9), '', forged, real])
    relay.publish(topicName(name, 'host'), payload);
  await vi.waitFor(() => expect(host.heard.texts).toEqual(['host: d8-c7', 'host: last']), 60_000);
});

it.each([
  ['a wildcard', (client) => client.subscribe('#')],
  ['a wildcard for the room', (client) => client.subscribe('cat-and-mouse/+/host')],
  ['a wildcard in a room', (client) => client.subscribe(`cat-and-mouse/${A}/#`)],
  ['the broker’s own topics', (client) => client.subscribe('$SYS/broker/clients')],
  ['a foreign topic', (client) => client.publish('home/lights', 'on')],
  ['a second room', (client) => client.subscribe([A, B].map((room) => topicName(room, 'host')))],
  ['a message past the limit', (client) => client.publish(topicName(A, 'host'), 'x'.repeat(8193))],
  ['a huge message', (client) => client.publish(topicName(A, 'host'), 'x'.repeat(2 ** 20))],
  [
    'too many messages',
    (client) => Array.from({ length: 301 }, () => client.publish(topicName(A, 'host'), 'x')),
  ],
])('drops a connection for %s, and goes on', async (_, act) => {
  const { connect, servesPage } = await start();
  const client = await connect();
  act(client);
  await client.closed;
  await retain(await connect(), A, 'x'.repeat(8192));
  expect(await servesPage()).toBe(true);
});

it('refuses a session that it would have to store', async () => {
  const { connect } = await start();
  await expect(connect({ clean: false, clientId: 'a' })).rejects.toThrow();
});

it('refuses pages of other origins, and connections past the limit', async () => {
  const { url, port, servesPage } = await start({ connections: 1 });
  const open = (origin) => once(new WebSocket(url, 'mqtt', { origin }), 'open');
  for (const origin of ['https://example.org', 'null', `http://127.0.0.1:${port + 1}`])
    await expect(open(origin)).rejects.toThrow('403');
  await open(`http://127.0.0.1:${port}`);
  await expect(open(`http://127.0.0.1:${port}`)).rejects.toThrow('503');
  expect(await servesPage()).toBe(true);
});

it('refuses a new game when it is full, until an old one has been idle for long', async () => {
  const { connect, enter } = await start({ rooms: 1 });
  await retain(await connect(), A);
  await enter('host', B).sees(null);
  await retain(await connect(), A);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 86_400_000);
  await retain(await connect(), B);
});
