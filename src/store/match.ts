import { opponentOf, GAMES } from '../engine/games';
import { secondsKey, type Options } from '../engine/options';
import type { SavedGame } from '../engine/records/saved-game';
import type { Game, Outcome, Setup, Side } from '../engine/types';
import { freshClock, timeLeft, type Clock } from './clock';
import { lineFrom, movesOf, seek, type Line } from './line';

/** A game in progress. */
export interface Match extends Line {
  readonly id: string;
  readonly setup: Setup;
  readonly options: Options;
  readonly clock: Clock;
  readonly timedOut: boolean;
  /** Someone else's record: neither the computer nor the clock plays in it. */
  readonly imported: boolean;
  readonly tags: Readonly<Record<string, string>>;
}

export function createMatch(id: string, { setup, moves }: Game, options: Options): Match {
  const rules = GAMES[setup.game];
  const line = lineFrom(rules, rules.start(setup), moves);
  return {
    ...line,
    id,
    setup,
    options,
    clock: freshClock(false),
    timedOut: false,
    imported: false,
    tags: {},
  };
}

/** The match after a move, an undo or a redo, each of which gives a fresh allowance. */
export function withLine(match: Match, { board, undoStack, redoStack }: Line): Match {
  const computer = computerSide(match);
  const userHasMoved = undoStack.some((step) => step.before.turn !== computer);
  return {
    ...match,
    board,
    undoStack,
    redoStack,
    timedOut: false,
    clock: freshClock(userHasMoved),
  };
}

export function withoutResult(tags: Match['tags']): Match['tags'] {
  return Object.fromEntries(Object.entries(tags).filter(([name]) => name !== 'Result'));
}

export function gameOf(match: Match): Game {
  return { setup: match.setup, moves: movesOf(match.undoStack) };
}

export function computerSide({ setup, options, imported }: Match): Side | null {
  return imported || options.human === 'both' ? null : opponentOf(GAMES[setup.game], options.human);
}

export function outcomeOf({ setup, board, timedOut }: Match): Outcome | null {
  const rules = GAMES[setup.game];
  return (
    rules.outcome(board) ??
    (timedOut ? { winner: opponentOf(rules, board.turn), ending: 'time' } : null)
  );
}

/** Whether there is anything in it to lose. */
export function hasContent(match: Match): boolean {
  return match.undoStack.length + match.redoStack.length > 0 || match.setup.cells !== undefined;
}

/** Null where there is no clock. */
export function allowanceMs({ options, imported }: Match): number | null {
  const seconds = options[secondsKey(options)];
  return imported || seconds === null ? null : seconds * 1000;
}

export function toSaved(match: Match, now: number, name: string): SavedGame {
  const { options, timedOut, imported, tags } = match;
  const allowance = allowanceMs(match);
  return {
    game: gameOf(match),
    undone: movesOf(match.redoStack).reverse(),
    clockMs: allowance === null ? null : Math.round(timeLeft(match.clock, allowance, now)),
    savedAt: new Date(now).toISOString(),
    ...{ options, timedOut, imported, tags, name },
  };
}

export function fromSaved(id: string, saved: SavedGame): Match {
  const { game, undone, options, timedOut, imported, tags } = saved;
  const whole = createMatch(id, { setup: game.setup, moves: [...game.moves, ...undone] }, options);
  return {
    ...whole,
    ...seek(GAMES[game.setup.game], whole, game.moves.length),
    clock: { ...freshClock(false), leftMs: saved.clockMs },
    ...{ timedOut, imported, tags },
  };
}
