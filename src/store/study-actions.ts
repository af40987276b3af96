import { GAMES, usualSetup } from '../engine/games';
import type { Puzzle } from '../engine/puzzles';
import { parseMoves } from '../engine/records/moves';
import type { GameId } from '../engine/types';
import { puzzleKey, rewind } from './attempt';
import { showGame } from './game-actions';
import { lineFrom } from './line';
import type { Context } from './services';
import { isUsersTurn, matchOf, rulesOf, withMatch, type Attempt, type State } from './state';
import { walkBy, walkTo } from './walk';

export interface StudyActions {
  walkTo(ply: number): void;
  walkBy(step: 1 | -1): void;
  backToGame(): void;
  hint(): void;
  setShowValues(show: boolean): void;
  startReview(): void;
  /** Rewinds to before the mistake made at `ply`, and hides the answer. */
  retryMistake(ply: number): void;
  openPuzzle(game: GameId, id: string): Promise<void>;
  /** Opens the next puzzle that is not solved yet. */
  nextPuzzle(): Promise<void>;
  /** Stops what the progress bar shows. */
  cancelWork(): void;
  /** Takes back the wrong move. */
  retryPuzzle(): void;
}

function startPuzzle(state: State, game: GameId, puzzle: Puzzle | undefined): State {
  const setup = usualSetup(game);
  const moves = puzzle && parseMoves(setup, puzzle.moves);
  if (!puzzle || !moves?.ok) return { ...state, notice: { kind: 'noSuchPuzzle' } };
  const line = lineFrom(GAMES[game], GAMES[game].start(setup), moves.value);
  const startPly = moves.value.length;
  const study: Attempt = {
    kind: 'puzzle',
    puzzle,
    line,
    side: line.board.turn,
    startPly,
    judgedPly: startPly,
    slip: null,
  };
  return { ...showGame(state, game), showValues: false, study };
}

function nextUnsolved({ game, study, settings }: State, puzzles: readonly Puzzle[]): Puzzle {
  const after =
    1 + puzzles.findIndex(({ id }) => study?.kind === 'puzzle' && id === study.puzzle.id);
  const inTurn = [...puzzles.slice(after), ...puzzles.slice(0, after)];
  return (
    inTurn.find(({ id }) => !settings.solvedPuzzles.includes(puzzleKey(game, id))) ?? inTurn[0]
  );
}

function cancelWork(state: State): State {
  if (state.review) return { ...state, review: null, study: null };
  if (state.study || isUsersTurn(state)) return { ...state, showHint: false, showValues: false };
  // The computer still has to move, so it falls back on the level that needs no solving.
  const match = matchOf(state);
  return withMatch(
    { ...state, notice: { kind: 'solvingCancelled' } },
    {
      ...match,
      options: { ...match.options, level: GAMES[state.game].defaultLevel },
    },
  );
}

function retryPuzzle(state: State): State {
  const { study } = state;
  if (study?.kind !== 'puzzle' || !study.slip) return state;
  return { ...state, study: rewind(rulesOf(state), study, study.slip.ply) };
}

function startReview(state: State): State {
  const { undoStack } = matchOf(state);
  if (undoStack.length === 0) return state;
  return walkTo(
    { ...state, dialog: null, review: { values: undoStack.map(() => null) } },
    undoStack.length,
  );
}

function retryMistake(state: State, ply: number): State {
  const rewound = walkTo(state, ply);
  if (!state.review?.values[ply] || rewound.study?.kind !== 'walk') return state;
  return {
    ...rewound,
    showValues: false,
    showHint: false,
    study: { ...rewound.study, retry: 'asked' },
  };
}

export function createStudyActions({ update, get }: Context): StudyActions {
  async function open(
    game: GameId,
    choose: (puzzles: readonly Puzzle[]) => Puzzle | undefined,
  ): Promise<void> {
    const asked = matchOf(get()).id;
    try {
      const puzzle = choose(await GAMES[game].loadPuzzles());
      update((state) => (matchOf(state).id === asked ? startPuzzle(state, game, puzzle) : state));
    } catch {
      update((state) => ({ ...state, notice: { kind: 'loadFailed' } }));
    }
  }

  return {
    walkTo: (ply) =>
      update((state) => (state.study?.kind === 'puzzle' ? state : walkTo(state, ply))),
    walkBy: (step) => update((state) => walkBy(state, step)),
    backToGame: () => update((state) => ({ ...state, study: null, review: null })),
    hint: () => update((state) => ({ ...state, showHint: !state.showHint, objection: null })),
    setShowValues: (showValues) => update((state) => ({ ...state, showValues })),
    startReview: () => update(startReview),
    retryMistake: (ply) => update((state) => retryMistake(state, ply)),
    openPuzzle: (game, id) => open(game, (puzzles) => puzzles.find((puzzle) => puzzle.id === id)),
    nextPuzzle: () => open(get().game, (puzzles) => nextUnsolved(get(), puzzles)),
    cancelWork: () => update(cancelWork),
    retryPuzzle: () => update(retryPuzzle),
  };
}
