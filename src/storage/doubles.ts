// Tells when two records are the same game, whatever format each came in.
import { GAMES } from '../engine/games';
import type { ListedGame } from '../engine/records/listing';
import { makeSetupFields } from '../engine/records/setup';

/** Two hashes for each of some games. */
export interface Identities {
  /** Of the start, the moves and the date. */
  readonly lines: Float64Array;
  /** Of the players, event, round and title. Negative if the players have no names, or only WTHOR's numbers. */
  readonly labels: Int32Array;
}

/** A hash of 53 bits. */
function hashOf(text: string): number {
  let [low, high] = [text.length, 1];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x2c1b3c6d) ^ (low >>> 13);
    high = Math.imul(high + text.charCodeAt(at), 0x297a2d39) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function lineHash({ setup, moves, tags }: ListedGame): number {
  const start = Object.values(makeSetupFields(GAMES[setup.game], setup));
  return hashOf(`${start} ${moves} ${tags.Date?.match(/\d+/g)?.map(Number) ?? ''}`);
}

function labelHash({ tags }: ListedGame): number {
  const { Black = '', White = '', Event, Round, Title } = tags;
  const known = [Black, White, Event, Round, Title].map((tag) => (tag === '?' ? '' : tag?.trim()));
  const hash = hashOf(known.join('\n')) % 2 ** 30;
  return /\p{L}/u.test(Black + White) ? hash : ~hash;
}

export function identitiesOf(count: number, gameAt: (index: number) => ListedGame): Identities {
  const [lines, labels] = [new Float64Array(count), new Int32Array(count)];
  for (let index = 0; index < count; index++) {
    const game = gameAt(index);
    lines[index] = lineHash(game);
    labels[index] = labelHash(game);
  }
  return { lines, labels };
}

/** Games that have been met, for telling whether a later one is a double. */
export class SeenGames {
  /** For each line, its games: each with its own label, and then that of its twin. */
  private readonly gamesByLine = new Map<number, number[][]>();

  add({ lines, labels }: Identities, index: number): void {
    const others = this.gamesByLine.get(lines[index]);
    if (others) others.push([labels[index]]);
    else this.gamesByLine.set(lines[index], [[labels[index]]]);
  }

  /**
   * Whether the game is one that was added. A game without names also matches one with names, but
   * only one, its twin: different players do play the same moves in the same year.
   */
  match({ lines, labels }: Identities, index: number): boolean {
    const others = this.gamesByLine.size > 0 && this.gamesByLine.get(lines[index]);
    if (!others) return false;
    const label = labels[index];
    if (others.some((known) => known.includes(label))) return true;
    const twin = others.find((known) => known.length === 1 && known[0] < 0 !== label < 0);
    twin?.push(label);
    return twin !== undefined;
  }
}

/** The numbers below `count` that pass. `filter` would take several times the memory. */
export function indicesWhere(count: number, passes: (index: number) => boolean): Uint32Array {
  const indices = new Uint32Array(count);
  let length = 0;
  for (let index = 0; index < count; index++) if (passes(index)) indices[length++] = index;
  return indices.subarray(0, length);
}

/** The indices of the arriving games that are neither among the kept ones nor earlier among their own. */
export function withoutDoubles(kept: readonly Identities[], arriving: Identities): Uint32Array {
  // Remembering only the lines that occur twice keeps a large import small in memory.
  const all = [...kept, arriving];
  const sorted = new Float64Array(all.reduce((sum, { lines }) => sum + lines.length, 0));
  let filled = 0;
  for (const { lines } of all) sorted.set(lines, (filled += lines.length) - lines.length);
  const repeated = new Set(sorted.sort().filter((line, at) => line === sorted[at + 1]));

  const seen = new SeenGames();
  for (const games of kept)
    games.lines.forEach((line, index) => repeated.has(line) && seen.add(games, index));
  return indicesWhere(arriving.lines.length, (index) => {
    if (seen.match(arriving, index)) return false;
    if (repeated.has(arriving.lines[index])) seen.add(arriving, index);
    return true;
  });
}
