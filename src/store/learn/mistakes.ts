// The user's own mistakes as puzzles. They are read from the kept reviews; only the progress is stored here.
import { makeMove } from '../../engine/core/notation';
import type { GameId } from '../../engine/core/types';
import { parseMoves } from '../../engine/game-records';
import { GAMES, positionsOf } from '../../engine/games';
import type { Exercise } from '../../engine/learn/lessons';
import { parseSetupFields } from '../../engine/records/setup';
import { idFromText } from '../../storage/item';
import type { ReviewSummary } from '../../storage/kept-review';
import type { App } from '../app';
import { positionKey } from '../board/values';
import { repositoryOf } from '../games/stored-items';
import { achieve } from '../storing';
import type { Achievements, Action } from '../state';
import type { Mistake } from './state';
import { dayAt } from './daily';

export const MISTAKE_PREFIX = 'mistake-';
/** The days after which a puzzle returns when it has been missed once, twice and so on. */
const RETURN_DAYS = [1, 3, 7, 14, 30];
/** The number of misses of a puzzle that has been solved cleanly. */
const CLEARED = -1;

function mistakesIn({
  game,
  setup: fields,
  line,
  mistakes,
}: ReviewSummary): Omit<Mistake, 'times'>[] {
  const rules = GAMES[game];
  const setup = parseSetupFields(rules, fields);
  const moves = setup.ok && mistakes.length > 0 && parseMoves(setup.value, line);
  if (!setup.ok || !moves || !moves.ok) return [];
  const positions = positionsOf({ setup: setup.value, moves: moves.value });
  return mistakes.flatMap(({ number, answers: names }) => {
    const [position, played] = [positions[number - 1], moves.value[number - 1]];
    if (!played) return [];
    const legal = new Map(
      rules.legalMoves(position).map((move) => [makeMove(position.size, move), move]),
    );
    const answers = names.flatMap((name) => legal.get(name) ?? []);
    const id = MISTAKE_PREFIX + idFromText(positionKey(position));
    const exercise: Exercise = {
      id,
      game: { setup: setup.value, moves: moves.value.slice(0, number - 1) },
      answers,
    };
    return answers[0] ? { exercise, played } : [];
  });
}

/** The oldest first. A position that went wrong in several games is one puzzle. */
export async function readMistakes(app: App, game: GameId): Promise<Mistake[]> {
  const rows = await (await repositoryOf(app)).list({ kind: 'review' });
  const reviews = rows
    .reverse()
    .flatMap(({ summary, deletedAt }) =>
      summary.kind === 'review' && summary.game === game && !deletedAt ? summary : [],
    );
  const found = new Map<string, { mistake: Omit<Mistake, 'times'>; lines: string[] }>();
  for (const review of reviews)
    for (const mistake of mistakesIn(review)) {
      const lines = found.get(mistake.exercise.id)?.lines ?? [];
      found.set(mistake.exercise.id, { mistake, lines: [...lines, review.line] });
    }
  return [...found.values()].map(({ mistake, lines }) => {
    // A game that was also reviewed before its end counts once.
    const games = lines.sort().filter((line, at) => !lines[at + 1]?.startsWith(line));
    return { ...mistake, times: games.length };
  });
}

/** Making a mistake once more gives it another key, so its puzzle starts afresh. */
function keyOf({ exercise: { id, game }, times }: Mistake): string {
  return `mistake/${game.setup.game}/${id}/${times}`;
}

/** The days between a puzzle's last miss and its return. 0 if it is new, and Infinity once it is cleared. */
function intervalOf(progress: Achievements, mistake: Mistake): number {
  const misses = progress[keyOf(mistake)]?.value ?? 0;
  if (misses === CLEARED) return Infinity;
  return RETURN_DAYS[Math.min(misses, RETURN_DAYS.length) - 1] ?? 0;
}

/** The days of the calendar that are left until a puzzle returns. 0 if it is due. */
export function daysUntilDue(progress: Achievements, mistake: Mistake, date: number): number {
  const interval = intervalOf(progress, mistake);
  if (interval === 0) return 0;
  const passed = dayAt(date) - dayAt(progress[keyOf(mistake)]?.at ?? 0);
  return Math.max(0, interval - passed);
}

/** A try counts only when the puzzle is due, since before that its answer is fresh in mind. */
export function recordTry(mistake: Mistake, clean: boolean): Action {
  return (state, context) => {
    const { achievements } = state;
    if (daysUntilDue(achievements, mistake, context.date) > 0) return state;
    const misses = achievements[keyOf(mistake)]?.value ?? 0;
    return achieve({ [keyOf(mistake)]: clean ? CLEARED : misses + 1 })(state, context);
  };
}
