// A cache of the engine's move values by position, shared by hints, lessons, review and analysis.
import type { MoveValue } from '../../engine/core/engine';
import type { GameId, Position } from '../../engine/core/types';
import type { Action, State, Task, Valuation } from '../state';

/** The cache's size: more positions than the longest game has, yet only a few hundred kB. */
const MAX_POSITIONS = 2000;

export interface Effort {
  readonly timeMs: number;
  /** Counts the time in work done, so that every device gives the same values. */
  readonly repeatable?: boolean;
}

/** The default search time, which is enough to judge a move. */
const DEFAULT_EFFORT: Effort = { timeMs: 2000 };
/** The search time for a hint, short enough for a child to wait for. */
export const HINT_EFFORT: Effort = { timeMs: 600 };

const keys = new WeakMap<Position, string>();

export function positionKey(position: Position): string {
  const { size, cells, turn } = position;
  const key =
    keys.get(position) ?? `${size.columns}${turn}${cells.map((cell) => cell?.[0] ?? '-').join('')}`;
  keys.set(position, key);
  return key;
}

export function valuationOf({ values }: State, position: Position): Valuation | undefined {
  return values.get(positionKey(position));
}

/** The cached move values, or null until a search of at least this effort has finished. */
export function finalValues(
  state: State,
  position: Position,
  effort = DEFAULT_EFFORT,
): readonly MoveValue[] | null {
  const known = valuationOf(state, position);
  return known && known.timeMs >= effort.timeMs ? known.moves : null;
}

/** Whether new values are as deep as the cached ones. A search's first rounds are not. */
function isDeeper([best]: readonly MoveValue[], [known]: readonly MoveValue[]): boolean {
  return best.proven || (!known.proven && (best.depth ?? 0) >= (known.depth ?? 0));
}

/** Caches a position's move values. Pass `timeMs` only when the search has finished. */
export function remember(position: Position, found: readonly MoveValue[], timeMs = 0): Action {
  return (state) => {
    const earlier = valuationOf(state, position);
    const isBetter = !earlier || (earlier.timeMs < Infinity && isDeeper(found, earlier.moves));
    const values = new Map(state.values);
    values.delete(positionKey(position));
    values.set(positionKey(position), {
      moves: isBetter ? found : earlier.moves,
      timeMs: Math.max(timeMs, earlier?.timeMs ?? 0),
    });
    const [oldest] = values.keys();
    if (values.size > MAX_POSITIONS) values.delete(oldest);
    return { ...state, values };
  };
}

/** The engine task that caches a position's values. The list is empty if they are cached. */
export function analysisTasks(
  state: State,
  game: GameId,
  position: Position,
  effort = DEFAULT_EFFORT,
): Task[] {
  if (finalValues(state, position, effort)) return [];
  const run: Task['run'] = async ({ ask }) => {
    const { values } = await ask(
      { kind: 'analyse', game, position, seed: 0, ...effort },
      (progress) =>
        progress.kind === 'values'
          ? remember(position, progress.values)
          : (now) => ({ ...now, progress }),
    );
    const allProven = values.every(({ proven }) => proven);
    return remember(position, values, allProven ? Infinity : effort.timeMs);
  };
  return [{ key: `values ${effort.timeMs} ${positionKey(position)}`, run }];
}
