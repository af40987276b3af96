// Turns presses and drags on the board into moves, the same way in Play, Learn and Analyse.
import { GAMES } from '../../engine/games';
import type { GameId, Move, Outcome, Position, Side, Square } from '../../engine/core/types';
import type { Action, Objection, State } from '../state';
import type { Scene } from './scene';

export function sceneOf(state: State): Scene | null {
  return state.place.scene(state);
}

const outcomes = new WeakMap<Position, Outcome | null>();

/** The position's outcome, cached so that a scene gets the same object on every render. */
export function outcomeAt(position: Position, game: GameId): Outcome | null {
  if (!outcomes.has(position)) outcomes.set(position, GAMES[game].outcome(position));
  return outcomes.get(position) ?? null;
}

export function isUsersTurn({ position, away, outcome, frozen }: Scene): boolean {
  return position.turn !== away && !outcome && !frozen;
}

/** The squares of the pieces that the user may pick up, even during the opponent's turn. */
export function movableSquares(scene: Scene, placesPieces: boolean): Square[] {
  const { position, away, outcome } = scene;
  if (placesPieces || outcome || scene.frozen) return [];
  return position.cells.flatMap((piece, square) =>
    piece && (away ? piece !== away : piece === position.turn) ? square : [],
  );
}

/** The piece that a press on an empty square would move. A lone piece need not be picked first. */
export function activeSquare(movable: readonly Square[], selected: Square | null): Square | null {
  return selected ?? (movable.length === 1 ? movable[0] : null);
}

function refuse(state: State, objection: Objection): State {
  return { ...state, objection };
}

export function pickUp(square: Square): Action {
  return (state) => ({ ...state, selected: square, objection: null });
}

/** Plays the move that a drop or a press completes, or records why it is refused. */
export function tryMove(move: Move): Action {
  return (state, context) => {
    const scene = sceneOf(state);
    if (!scene || scene.frozen) return state;
    if (!isUsersTurn(scene)) return refuse(state, scene.outcome ? 'gameOver' : 'notYourTurn');
    const refusal = GAMES[state.game].refusal(scene.position, move);
    return refusal ? refuse(state, refusal) : state.place.move(move)(state, context);
  };
}

/** Handles a click, tap or key on a square. `keysOf` is the side whose keys were used, if any. */
export function press(square: Square, keysOf?: Side): Action {
  return (state, context) => {
    const scene = sceneOf(state);
    if (!scene) return state;
    const { cells, turn } = scene.position;
    if (keysOf && keysOf !== turn && scene.splitKeys && !scene.outcome)
      return refuse(state, 'wrongKeys');
    const { placesPieces } = GAMES[state.game];
    const movable = movableSquares(scene, placesPieces);
    if (movable.includes(square)) {
      const putsDown = square === state.selected && !state.objection;
      return putsDown ? { ...state, selected: null } : pickUp(square)(state, context);
    }
    const from = activeSquare(movable, state.selected);
    if (isUsersTurn(scene) && !placesPieces) {
      if (cells[square] && state.selected === null) return refuse(state, 'notYourPiece');
      if (from === null) return refuse(state, 'pickPiece');
    }
    return tryMove({ from, to: square })(state, context);
  };
}
