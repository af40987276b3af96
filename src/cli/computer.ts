import { legalMoves, type Position, type Size } from '../engine';
import type { Choice, SearchOptions } from '../engine/core/engine';
import type { Definition } from '../engine/definition';
import { makeSize } from '../engine/core/notation';
import { pick, type Random } from '../engine/core/random';
import type { Merit } from '../engine/learn/reasons';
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
  choose(position: Position, options: SearchOptions): ExplainedChoice;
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
    const engine = await rules.loadEngine(size, loadAsset);
    const explainer = await rules.loadExplainer();
    return {
      degraded: engine.degraded,
      choose(position, options) {
        const choice = engine.choose(position, level, options);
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
