/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A repeatable generator. It hashes a counter, so close seeds give unrelated numbers. */
export function seededRandom(seed: number): Random {
  let counter = mix(seed | 0) ^ mix(Math.floor(seed / 2 ** 32));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (mix(counter) >>> 0) / 2 ** 32;
  };
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}
