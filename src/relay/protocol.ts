// What the page and a relay agree on. Any MQTT broker over WebSocket can be that relay.

/** Where `serve` has its relay, relative to the page. */
export const RELAY_PATH = 'relay';
/** Where `serve` lists the addresses at which other devices can open the page. */
export const ADDRESSES_PATH = 'addresses.json';

/** Who invited, who came first, and anyone who came later. */
export type Seat = 'host' | 'guest' | 'watcher';

/** Each player has a topic with one retained message. `presence` carries who comes and goes. */
export const TOPICS = ['host', 'guest', 'presence'] as const;
export type Topic = (typeof TOPICS)[number];

const PREFIX = 'cat-and-mouse';
const TOPIC_NAME = new RegExp(`^${PREFIX}/([0-9a-f]{32})/(${TOPICS.join('|')})$`);

/** A room holds all the games of one invitation. */
export function topicName(room: string, topic: Topic): string {
  return `${PREFIX}/${room}/${topic}`;
}

/** Null for any name that the app does not use, such as one with a wildcard. */
export function parseTopicName(name: string): { room: string; topic: Topic } | null {
  const found = TOPIC_NAME.exec(name);
  return found && { room: found[1], topic: found[2] as Topic };
}
