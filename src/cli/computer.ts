import type { Brain, Choice } from '../engine/brain';
import { BRAINS } from '../engine/brains';
import { makeSize } from '../engine/notation';
import { pick, type Random } from '../engine/random';
import type { Level, Position, Rules, Size } from '../engine/types';
import { loadAsset } from './assets';
import { TEXT } from './messages';
import type { Terminal } from './terminal';

export type Computer = (position: Position) => Promise<Choice>;

export const now = (): number => performance.now();

/** Makes one of something for each board size, when it is first needed. */
export function perSize<T>(create: (size: Size) => T): (size: Size) => T {
  const made = new Map<string, T>();
  return (size) => {
    const value = made.get(makeSize(size)) ?? create(size);
    made.set(makeSize(size), value);
    return value;
  };
}

export function computerAtLevel(
  rules: Rules,
  name: Level,
  random: Random,
  terminal: Terminal,
): Computer {
  if (name === 'random')
    return async (position) => ({ move: pick(rules.legalMoves(position), random) });
  const level = name === 'strategy' ? rules.defaultLevel : name;
  const brainFor = perSize(async (size): Promise<Brain> => {
    const brain = await BRAINS[rules.id](size, loadAsset);
    if (brain.degraded) terminal.warn(TEXT.degraded);
    return brain;
  });
  return async (position) =>
    (await brainFor(position.size)).choose(position, level, { random, now });
}
