import { legalMoves, type Position, type Size } from '../engine';
import type { Choice, Thought } from '../engine/brain';
import type { Definition } from '../engine/definition';
import { makeSize } from '../engine/notation';
import { pick, type Random } from '../engine/random';
import type { Merit } from '../engine/reasons';
import type { LevelName } from './arguments';
import { loadAsset } from './assets';
import { TEXT } from './messages';
import type { Terminal } from './terminal';

export interface Answer extends Choice {
  readonly reason?: Merit;
}

/** One way of choosing moves, for one board size. */
export interface Player {
  readonly degraded?: boolean;
  choose(position: Position, thought: Thought): Answer;
}

export type PlayerLoader = (size: Size) => Promise<Player>;

/** `ms` is the thinking time, without loading. */
export type Computer = (
  position: Position,
  timeMs?: number,
) => Promise<Answer & { readonly ms: number }>;

export function playerAtLevel(rules: Definition, name: LevelName): PlayerLoader {
  if (name === 'random') {
    return async () => ({
      choose: (position, { random }) => ({ move: pick(legalMoves(position), random) }),
    });
  }
  const level = name === 'strategy' ? rules.defaultLevel : name;
  return async (size) => {
    const brain = await rules.loadBrain(size, loadAsset);
    const explainer = await rules.loadExplainer();
    return {
      degraded: brain.degraded,
      choose(position, thought) {
        const choice = brain.choose(position, level, thought);
        return { ...choice, reason: explainer.merit(position, choice.move)?.reason };
      },
    };
  };
}

/** Loads a player for each board size when it is first needed, and keeps it. */
export function createComputer(load: PlayerLoader, random: Random, terminal: Terminal): Computer {
  const players = new Map<string, Player>();
  const now = (): number => performance.now();
  return async (position, timeMs) => {
    let player = players.get(makeSize(position.size));
    if (!player) {
      player = await load(position.size);
      players.set(makeSize(position.size), player);
      if (player.degraded) terminal.warn(TEXT.degraded);
    }
    const started = now();
    const choice = player.choose(position, { random, now, timeMs });
    return { ...choice, ms: Math.round(now() - started) };
  };
}
