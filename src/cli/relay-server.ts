// The relay of `serve`: an MQTT broker on the page's own port, which carries only the app's games.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { parseTopicName, RELAY_PATH, type Topic } from '../relay/protocol';

/** docs/hosting.md states these. */
export const LIMITS = {
  messageBytes: 8192,
  /** Messages, subscriptions and pings of one connection within `RATE_WINDOW_MS`. */
  packets: 300,
  connections: 4000,
  /** Invitations with retained messages. */
  rooms: 5000,
  /** A room makes way for others once nobody has written to it for this long. */
  idleDays: 30,
};
const RATE_WINDOW_MS = 10_000;
const DAY_MS = 86_400_000;
/** The broker buffers a packet until it is whole, so the bytes on their way have a limit too. */
const MAX_UNREAD_BYTES = 65_536;

interface Room {
  readonly writtenAt: number;
  readonly retained: Partial<Record<Topic, Buffer>>;
}

/** What one connection has used. It is bound to the first room that it names. */
interface Usage {
  room?: string;
  windowStart: number;
  packets: number;
  unreadBytes: number;
}

/** Browsers name the page that opens a connection. Other programs name none. */
function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

/** Adds the relay to a server. Returns the function that stops it and drops its connections. */
export async function attachRelay(server: Server, limits = LIMITS): Promise<() => void> {
  // The broker's own store is neither bounded nor indexed, so retained messages are kept here.
  // The room that was written to longest ago comes first.
  const rooms = new Map<string, Room>();
  const usages = new WeakMap<Client, Usage>();

  /** Drops the rooms that have been idle too long, and says whether this one fits. */
  function makePlaceFor(room: string): boolean {
    for (const [name, { writtenAt }] of rooms) {
      if (Date.now() - writtenAt < limits.idleDays * DAY_MS) break;
      rooms.delete(name);
    }
    return rooms.has(room) || rooms.size < limits.rooms;
  }

  /** Counts a packet, and says whether its connection is still within the rate. */
  function count(client: Client): boolean {
    const usage = usages.get(client) as Usage;
    if (Date.now() - usage.windowStart >= RATE_WINDOW_MS)
      Object.assign(usage, { windowStart: Date.now(), packets: 0 });
    usage.unreadBytes = 0;
    return ++usage.packets <= limits.packets;
  }

  /** The room and topic of a name that this connection may use now. */
  function admit(client: Client | null, name: string): ReturnType<typeof parseTopicName> {
    const [usage, named] = [client && usages.get(client), parseTopicName(name)];
    if (!client || !usage || !named || !count(client)) return null;
    return (usage.room ??= named.room) === named.room && makePlaceFor(named.room) ? named : null;
  }

  // An error from any of these hooks closes that one connection.
  const refusal = new Error('refused');
  const broker = await Aedes.createBroker({
    concurrency: 0,
    connectTimeout: 10_000,
    drainTimeout: 10_000,
    keepaliveLimit: 120,
    // A session that is not clean would be stored after its connection has gone.
    preConnect: (_, { clean }, done) => done(clean ? null : refusal, true),
    authorizeSubscribe: (client, wanted, done) =>
      admit(client, wanted.topic) ? done(null, wanted) : done(refusal),
    authorizePublish(client, packet, done) {
      const named = packet.payload.length <= limits.messageBytes && admit(client, packet.topic);
      if (!named || packet.qos > 1) return done(refusal);
      if (packet.retain && named.topic !== 'presence') {
        // A copy, since the payload may be a slice that keeps a larger buffer alive.
        const payload = Buffer.alloc(packet.payload.length, packet.payload);
        const retained = { ...rooms.get(named.room)?.retained, [named.topic]: payload };
        rooms.delete(named.room);
        rooms.set(named.room, { writtenAt: Date.now(), retained });
      }
      packet.retain = false;
      done(null);
    },
  });
  broker.on('ping', (_, client) => count(client) || client.close());
  broker.on('subscribe', (subscriptions, client) => {
    for (const { topic } of subscriptions) {
      const named = parseTopicName(topic);
      const payload = named && rooms.get(named.room)?.retained[named.topic];
      const flags = { cmd: 'publish', qos: 0, dup: false, retain: true } as const;
      if (payload?.length) client.publish({ ...flags, topic, payload }, () => {});
    }
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_UNREAD_BYTES });

  function statusAgainst(request: IncomingMessage): string | null {
    if (request.url !== `/${RELAY_PATH}`) return '404 Not Found';
    if (!isFromOwnPage(request)) return '403 Forbidden';
    return sockets.clients.size < limits.connections ? null : '503 Service Unavailable';
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const status = statusAgainst(request);
    if (status) {
      socket.on('error', () => {});
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    sockets.handleUpgrade(request, socket, head, (connection) => {
      const usage = { windowStart: Date.now(), packets: 0, unreadBytes: 0 };
      connection.on('message', (data: Buffer) => {
        if ((usage.unreadBytes += data.length) > MAX_UNREAD_BYTES) connection.terminate();
      });
      usages.set(broker.handle(createWebSocketStream(connection), request), usage);
    });
  }

  server.on('upgrade', upgrade);
  return () => {
    server.off('upgrade', upgrade);
    broker.close();
    for (const connection of sockets.clients) connection.terminate();
  };
}
