// One tab's connection to one room of the relay. It carries texts, and knows who else is there.
import { bytesToHex, randomBytes } from '@noble/ciphers/utils.js';
import mqtt from 'mqtt';
import { parseTopicName, topicName, TOPICS, type Seat, type Topic } from './protocol';
import { roomOf } from './room';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const CONNECT_TIMEOUT_MS = 6000;
/** The relay notices a silent loss of the connection after one and a half times this. */
const KEEPALIVE_SECONDS = 45;

export interface Listener {
  /** A text from a player's topic, one's own included. It may be old, or come twice. */
  onText(from: Exclude<Seat, 'watcher'>, text: string): void;
  /**
   * The seats of the others in the room, or null while the relay cannot be reached. It is first
   * called with seats after the retained texts have arrived, and again when anyone comes or goes.
   */
  onPresence(others: readonly Seat[] | null): void;
}

export interface Channel {
  /** Replaces this seat's retained text. Nothing is queued: send again after `onPresence`. */
  send(text: string): void;
  close(): void;
}

export type Join = (secret: string, seat: Seat, listener: Listener) => Channel;

/** Joins the room of `secret` at the broker `url`, and keeps reconnecting until it is closed. */
export function join(url: string, secret: string, seat: Seat, listener: Listener): Channel {
  const room = roomOf(secret);
  const id = bytesToHex(randomBytes(10));
  const others = new Map<string, Seat>();
  let isCaughtUp = false;

  const note = (kind: 'hello' | 'here' | 'gone'): string => `${kind} ${id} ${seat}`;
  // The types of mqtt.js ask for a Buffer, but it takes any bytes.
  const sealed = (topic: Topic, text: string): Buffer => room.seal(topic, text) as Buffer;
  const client = mqtt.connect(url, {
    clientId: id,
    // Connects to the address as it is given, not as mqtt.js puts it together again.
    transformWsUrl: () => url,
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    reconnectPeriod: FIRST_RETRY_MS,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    // The default timer runs in a `blob:` worker, which the Content Security Policy forbids.
    timerVariant: 'native',
    will: { topic: topicName(room.name, 'presence'), payload: sealed('presence', note('gone')) },
  });

  function publish(topic: Topic, text: string): void {
    const retain = topic !== 'presence';
    client.publish(topicName(room.name, topic), sealed(topic, text), { retain });
  }

  function hear(text: string): void {
    const [kind, sender, theirSeat] = text.split(' ');
    if (sender === id) {
      // The echo of our own hello comes after the retained texts.
      if (kind !== 'hello') return;
      isCaughtUp = true;
      client.options.reconnectPeriod = FIRST_RETRY_MS;
    } else if (kind === 'gone') others.delete(sender);
    else {
      others.set(sender, theirSeat as Seat);
      if (kind === 'hello' && seat !== 'watcher') publish('presence', note('here'));
    }
    if (isCaughtUp) listener.onPresence([...others.values()]);
  }

  client.on('connect', () => {
    const names = TOPICS.map((topic) => topicName(room.name, topic));
    client.subscribe(names, (refusal) =>
      refusal ? client.stream.destroy() : publish('presence', note('hello')),
    );
  });
  client.on('message', (name, payload) => {
    const topic = parseTopicName(name)?.topic;
    const text = topic && room.open(topic, payload);
    if (!topic || !text) return;
    if (topic === 'presence') hear(text);
    else listener.onText(topic, text);
  });
  client.on('close', () => {
    isCaughtUp = false;
    others.clear();
    const { reconnectPeriod = FIRST_RETRY_MS } = client.options;
    client.options.reconnectPeriod = Math.min(1.5 * reconnectPeriod, LONGEST_RETRY_MS);
    if (!client.disconnecting) listener.onPresence(null);
  });
  // Every failure also ends in `close`.
  client.on('error', () => {});

  return {
    send: (text) => void (seat !== 'watcher' && publish(seat, text)),
    // Ending by force has the relay publish the will, as it does when a tab closes.
    close: () => void client.end(true),
  };
}
