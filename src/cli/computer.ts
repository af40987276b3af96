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

export interface ExplainedChoice extends Choice {
  readonly reason?: Merit;
}

/** One way of choosing moves, for one board size. */
export interface Chooser {
  readonly degraded?: boolean;
  choose(position: Position, thought: Thought): ExplainedChoice;
}

export type ChooserLoader = (size: Size) => Promise<Chooser>;

/** `ms` is the thinking time, without loading. */
export type TimedChooser = (
  position: Position,
  timeMs?: number,
) => Promise<ExplainedChoice & { readonly ms: number }>;

export function chooserAtLevel(rules: Definition, name: LevelName): ChooserLoader {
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
export function createTimedChooser(
  load: ChooserLoader,
  random: Random,
  terminal: Terminal,
): TimedChooser {
  const choosers = new Map<string, Chooser>();
  const now = (): number => performance.now();
  return async (position, timeMs) => {
    let chooser = choosers.get(makeSize(position.size));
    if (!chooser) {
      chooser = await load(position.size);
      choosers.set(makeSize(position.size), chooser);
      if (chooser.degraded) terminal.warn(TEXT.degraded);
    }
    const started = now();
    const choice = chooser.choose(position, { random, now, timeMs });
    return { ...choice, ms: Math.round(now() - started) };
  };
}
