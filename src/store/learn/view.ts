// Keeps the attempt in view through a reload.
import * as v from 'valibot';
import { startsWith } from '../../engine/core/rules';
import type { GameId } from '../../engine/core/types';
import { makeLink, makeMoves, parseMoves } from '../../engine/game-records';
import { positionsOf } from '../../engine/games';
import type { Action } from '../state';
import { gameOf, show } from './attempt';
import { behaviourOf } from './series';
import type { ExerciseAttempt, View } from './state';

export const ViewSchema: v.GenericSchema<unknown, View> = v.object({
  address: v.string(),
  moves: v.string(),
  stage: v.picklist(['trying', 'judging', 'slipped', 'solved']),
  latest: v.number(),
  hint: v.picklist(['none', 'idea', 'move']),
  clean: v.boolean(),
  following: v.optional(v.number()),
  isReplay: v.optional(v.boolean()),
});

export function viewOf(game: GameId, attempt: ExerciseAttempt): View {
  const { series, stage, latest, hint, clean, following, isReplay } = attempt;
  const link = behaviourOf(game, series).link(0);
  const [address, moves] = [link ? makeLink(link) : '', makeMoves(gameOf(attempt))];
  return { address, moves, stage, latest, hint, clean, following, isReplay };
}

/** Goes on from a view, if that is of the exercise which has just been started. */
export function restoreView(view?: View): Action {
  return (state, context) => {
    const { attempt } = state.learn;
    if (!view || !attempt) return state;
    const { address, moves: text, ...fields } = view;
    if (address !== viewOf(state.game, attempt).address) return state;
    const { setup, moves: given } = attempt.exercise.game;
    const moves = parseMoves(setup, text);
    if (!moves.ok || !startsWith(moves.value, given)) return state;
    const positions = positionsOf({ setup, moves: moves.value });
    const steps = moves.value.map((move, ply) => ({ before: positions[ply], move }));
    const board = positions[steps.length];
    return show({ ...attempt, ...fields, board, steps: steps.slice(given.length) })(state, context);
  };
}
