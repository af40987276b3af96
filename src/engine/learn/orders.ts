// The ids of the puzzles that are made on the device, and the orders that they stand for.
import { DIFFICULTIES, type Order, type Puzzle } from './puzzles';

/** From Thursday on, since day 0 was one: easy on Monday and Tuesday, and hard at the weekend. */
const WEEK = ['medium', 'medium', 'hard', 'hard', 'easy', 'easy', 'medium'] as const;

/** The order for the puzzle of a day. `day` counts from 1 January 1970, and `id` is its date. */
export function dailyOrder(id: string, day: number): Order {
  return { id, difficulty: WEEK[day % WEEK.length], number: 0, seed: day };
}

export function endlessOrder(difficulty: Puzzle['difficulty'], number: number): Order {
  const seed = (DIFFICULTIES.indexOf(difficulty) + 1) * 2 ** 32 + number;
  return { id: `${difficulty}-${number}`, difficulty, number, seed };
}

/** Reads an id such as `hard-12`. */
export function parseEndless(id: string): Order | undefined {
  const [, name, number] = /^([a-z]+)-([1-9]\d{0,8})$/.exec(id) ?? [];
  const difficulty = DIFFICULTIES.find((one) => one === name);
  return difficulty && endlessOrder(difficulty, Number(number));
}
