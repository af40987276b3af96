import { GAMES, lastPosition, opponentOf, usualSetup } from '../../engine/games';
import type { Puzzle } from '../../engine/puzzles';
import type { Link } from '../../engine/records/link';
import { parseMoves } from '../../engine/records/moves';
import { valueOf } from '../../engine/review';
import type { GameId, Move } from '../../engine/types';
import { boardChanged, changeSettings, enter, inTurn, showNotice } from '../actions';
import { outcomeAt } from '../board';
import type { Action, Place, State, Task } from '../state';
import { finalValues, positionKey, valuing } from '../values';
import type { Exercise } from './state';

const REPLY_PAUSE_MS = 500;

export function puzzleKey(game: GameId, id: string): string {
  return `${game}/${id}`;
}

function show(exercise?: Exercise): Action {
  return (state) => boardChanged({ ...state, learn: { ...state.learn, exercise } });
}

/** The index of the user's move that threw the win away, or -1. */
export function slipOf(state: State, { steps, side }: Exercise): number {
  return steps.findIndex(({ before, move }) => {
    const values = before.turn === side && finalValues(state, before);
    return values && valueOf(move, values).score <= 0;
  });
}

function playMove(move: Move): Action {
  return (state, context) => {
    const { exercise } = state.learn;
    if (!exercise) return state;
    const board = GAMES[state.game].play(exercise.board, move);
    const steps = [...exercise.steps, { before: exercise.board, move }];
    const moved = show({ ...exercise, board, steps })(state, context);
    const solved = outcomeAt(board, state.game)?.winner === exercise.side;
    context.tell(solved ? { kind: 'ended', as: 'win' } : { kind: 'moved' });
    if (!solved) return moved;
    const keys = new Set(state.settings.solvedPuzzles).add(
      puzzleKey(state.game, exercise.puzzle.id),
    );
    return changeSettings({ solvedPuzzles: [...keys] })(moved, context);
  };
}

export const takeBackSlip: Action = (state, context) => {
  const { exercise } = state.learn;
  const slip = exercise ? slipOf(state, exercise) : -1;
  if (!exercise || slip < 0) return state;
  const { steps } = exercise;
  return show({ ...exercise, board: steps[slip].before, steps: steps.slice(0, slip) })(
    state,
    context,
  );
};

/** First the user's moves are judged, then the other side gives its best answer. */
function tasks(state: State): Task[] {
  const { exercise } = state.learn;
  if (!exercise) return [];
  const { board, steps, side } = exercise;
  const answers = board.turn !== side && !outcomeAt(board, state.game);
  const positions = steps.map(({ before }) => before).filter(({ turn }) => turn === side);
  const [unvalued] = [...positions, ...(answers ? [board] : [])].flatMap((position) =>
    valuing(state, state.game, position),
  );
  const best = answers && finalValues(state, board)?.[0];
  if (unvalued || !best) return unvalued ? [unvalued] : [];
  const run = (): Promise<Action> =>
    new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS, playMove(best.move)));
  return [{ key: `answer ${positionKey(board)}`, run }];
}

const LEARN: Place = {
  name: 'learn',
  scene({ learn: { exercise }, game }) {
    if (!exercise) return null;
    const { puzzle, board, steps, side } = exercise;
    return {
      key: puzzle.id,
      position: board,
      last: steps.at(-1) ?? null,
      outcome: outcomeAt(board, game),
      away: opponentOf(GAMES[game], side),
      flipped: false,
      splitKeys: false,
    };
  },
  move: playMove,
  tasks,
  address: ({ game, learn: { exercise } }) =>
    exercise
      ? { kind: 'puzzle', id: game, puzzle: exercise.puzzle.id }
      : { kind: 'resume', place: 'learn', id: game },
  snapshot: () => null,
};

function startPuzzle(game: GameId, puzzle: Puzzle | undefined): Action {
  const setup = usualSetup(game);
  const moves = puzzle && parseMoves(setup, puzzle.moves);
  if (!puzzle || !moves?.ok) return inTurn(show(), showNotice({ kind: 'noSuchPuzzle' }));
  const board = lastPosition({ setup, moves: moves.value });
  return show({ puzzle, side: board.turn, board, steps: [] });
}

/** Opens any address that belongs to Learn. */
export async function openInLearn(link: Link & { id: GameId }): Promise<Action> {
  if (link.kind !== 'puzzle') return inTurn(enter(LEARN, link.id), show());
  const puzzle = (await GAMES[link.id].loadPuzzles()).find(({ id }) => id === link.puzzle);
  return inTurn(enter(LEARN, link.id), startPuzzle(link.id, puzzle));
}
