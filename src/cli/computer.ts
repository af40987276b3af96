import { legalMoves, type Position, type Size } from '../engine';
import type { Choice, PublicLevel as Level, SearchOptions } from '../engine/core/engine';
import type { Definition } from '../engine/definition';
import { makeSize } from '../engine/core/notation';
import { pick, type Random } from '../engine/core/random';
import type { Merit } from '../engine/learn/reasons';
import { oneOf } from './arguments';
import { loadAsset } from './assets';
import { TEXT } from './messages';
import type { Terminal } from './terminal';

export interface ExplainedChoice extends Choice {
  readonly reason?: Merit;
}

/** One way of choosing moves, for one board size. */
interface Chooser {
  readonly degraded?: boolean;
  choose(position: Position, options: SearchOptions): ExplainedChoice;
}

export type ChooserLoader = (size: Size) => Promise<Chooser>;

/** Chooses a move on a board of any size. `ms` is the time spent thinking, not loading. */
export type TimedChooser = (
  position: Position,
  timeMs?: number,
) => Promise<ExplainedChoice & { readonly ms: number }>;

/** What `--level` takes. As on the page's toggle, `strategy` is the game's default level. */
export type LevelName = Exclude<Level, 'rules-of-thumb'> | 'random' | 'strategy';

export function levelsOf({ levels }: Definition): LevelName[] {
  return ['random', 'strategy', ...levels.filter((level) => level !== 'rules-of-thumb')];
}

/** The chooser for a value of `--level`. Unless `explains` is off, its moves come with reasons. */
export function chooserAtLevel(rules: Definition, text: string, explains = true): ChooserLoader {
  const name = oneOf('--level', text, levelsOf(rules));
  if (name === 'random') {
    return async () => ({
      choose: (position, { random }) => ({ move: pick(legalMoves(position), random) }),
    });
  }
  const level = name === 'strategy' ? rules.defaultLevel : name;
  return async (size) => {
    const engine = await rules.loadEngine(size, loadAsset);
    const explainer = explains ? await rules.loadExplainer() : undefined;
    return {
      degraded: engine.degraded,
      choose(position, options) {
        const choice = engine.choose(position, level, options);
        return { ...choice, reason: explainer?.merit(position, choice.move)?.reason };
      },
    };
  };
}

/** Loads a chooser for each board size when it is first needed, and keeps it. */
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
