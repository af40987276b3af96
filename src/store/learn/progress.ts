// What the user has done in Learn, and what comes next.
import type { Lesson } from '../../engine/learn/lessons';
import { endlessOrder } from '../../engine/learn/orders';
import type { Puzzle } from '../../engine/learn/puzzles';
import type { Link } from '../../engine/records/link';
import type { GameId } from '../../engine/core/types';
import { achieve } from '../storing';
import type { Achievements, Action } from '../state';

/** A missed puzzle comes back once this many others have been solved. */
const PUZZLES_BETWEEN = 3;
/** The wait of a missed puzzle that has since been solved cleanly. */
const CLEARED = -1;

type HasId = Pick<Puzzle, 'id'>;
type Difficulty = Puzzle['difficulty'];

function keyOf(game: GameId, { id }: HasId): string {
  return `${game}/${id}`;
}

function exerciseKey(game: GameId, lesson: Lesson, index: number): string {
  return `exercise/${keyOf(game, lesson)}/${lesson.exercises[index].id}`;
}

/** The indices of a lesson's exercises that are still to be solved. */
function unsolvedIn(progress: Achievements, game: GameId, lesson: Lesson): number[] {
  return [...lesson.exercises.keys()].filter(
    (index) => !progress[exerciseKey(game, lesson, index)],
  );
}

export function isFinished(progress: Achievements, game: GameId, lesson: Lesson): boolean {
  return unsolvedIn(progress, game, lesson).length === 0;
}

/** The exercise after this one; after the last, one that was skipped. Ask before it is recorded. */
export function exerciseAfter(
  progress: Achievements,
  game: GameId,
  lesson: Lesson,
  index: number,
): number | undefined {
  const unsolved = unsolvedIn(progress, game, lesson);
  const left = unsolved.filter((other) => other !== index);
  if (unsolved.length > 0 && left.length === 0) return undefined;
  return index + 1 < lesson.exercises.length ? index + 1 : left[0];
}

export function isSolved(progress: Achievements, game: GameId, puzzle: HasId): boolean {
  return `puzzle/${keyOf(game, puzzle)}` in progress;
}

/** How many other puzzles are to be solved before this one comes back. */
function waitOf(progress: Achievements, game: GameId, puzzle: HasId): number {
  return progress[`missed/${keyOf(game, puzzle)}`]?.value ?? CLEARED;
}

export function isMissed(progress: Achievements, game: GameId, puzzle: HasId): boolean {
  return waitOf(progress, game, puzzle) !== CLEARED;
}

export function solveExercise(lesson: Lesson, index: number): Action {
  return (state, context) =>
    achieve({ [exerciseKey(state.game, lesson, index)]: 1 })(state, context);
}

export function missPuzzle(puzzle: Puzzle): Action {
  return (state, context) =>
    achieve({ [`missed/${keyOf(state.game, puzzle)}`]: PUZZLES_BETWEEN })(state, context);
}

/** Records a puzzle as solved, and brings missed ones nearer. Unless the try was clean, it comes back. */
export function solvePuzzle(puzzle: Puzzle, clean: boolean): Action {
  return (state, context) => {
    const { game, achievements } = state;
    const own = `missed/${keyOf(game, puzzle)}`;
    const values = { [`puzzle/${keyOf(game, puzzle)}`]: 1 };
    for (const [key, { value = CLEARED } = {}] of Object.entries(achievements)) {
      if (key === own) values[key] = clean ? CLEARED : value;
      else if (key.startsWith(`missed/${game}/`) && value > 0) values[key] = value - 1;
    }
    return achieve(values)(state, context);
  };
}

/** A missed one that is due; otherwise the first new one, from `after` on; otherwise any missed one. */
export function nextPuzzle(
  progress: Achievements,
  game: GameId,
  puzzles: readonly Puzzle[],
  after = -1,
): Puzzle | undefined {
  const others = [...puzzles.slice(after + 1), ...puzzles.slice(0, Math.max(after, 0))];
  const missed = others.filter((puzzle) => isMissed(progress, game, puzzle));
  return (
    missed.find((puzzle) => waitOf(progress, game, puzzle) === 0) ??
    others.find((puzzle) => !isSolved(progress, game, puzzle) && !missed.includes(puzzle)) ??
    missed[0]
  );
}

/** The ids of the endless puzzles of a difficulty that have been solved, or missed at some time. */
function endlessIds(
  progress: Achievements,
  what: 'puzzle' | 'missed',
  game: GameId,
  difficulty: Difficulty,
): string[] {
  const folder = `${what}/${game}/`;
  return Object.keys(progress)
    .filter((key) => key.startsWith(`${folder}${difficulty}-`))
    .map((key) => key.slice(folder.length));
}

export function countEndless(progress: Achievements, game: GameId, difficulty: Difficulty): number {
  return endlessIds(progress, 'puzzle', game, difficulty).length;
}

/** The id of a missed endless puzzle that is due, or else of the first new one past `after`. */
export function nextEndless(
  progress: Achievements,
  game: GameId,
  difficulty: Difficulty,
  after = 0,
): string {
  const due = endlessIds(progress, 'missed', game, difficulty).find(
    (id) => waitOf(progress, game, { id }) === 0 && id !== endlessOrder(difficulty, after).id,
  );
  if (due) return due;
  for (let number = after + 1; ; number++) {
    const order = endlessOrder(difficulty, number);
    if (!isSolved(progress, game, order) && !isMissed(progress, game, order)) return order.id;
  }
}

/** Where Continue leads: the first exercise that is not solved, then the puzzles, without end. */
export function nextLink(
  progress: Achievements,
  game: GameId,
  lessons: readonly Lesson[],
  puzzles: readonly Puzzle[],
): Extract<Link, { kind: 'lesson' | 'puzzle' }> {
  const lesson = lessons.find((one) => !isFinished(progress, game, one));
  if (lesson) {
    const step = unsolvedIn(progress, game, lesson)[0] + 1;
    return { kind: 'lesson', id: game, lesson: lesson.id, step };
  }
  const puzzle = nextPuzzle(progress, game, puzzles)?.id ?? nextEndless(progress, game, 'hard');
  return { kind: 'puzzle', id: game, puzzle };
}
