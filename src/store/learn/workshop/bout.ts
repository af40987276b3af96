// Watching an escape, and playing against the user's cats.
import { createBoard, piecesOf } from '../../../engine/cat-and-mouse/board';
import { catAndMouse } from '../../../engine/cat-and-mouse/rules';
import { scoreHops, type ScoredHop } from '../../../engine/cat-and-mouse/rule-set';
import { positionsOf, usualSetup } from '../../../engine/games';
import { sameMove } from '../../../engine/notation';
import type { Move, Position } from '../../../engine/types';
import { boardChanged } from '../../actions';
import type { Action } from '../../state';
import { changeWorkshop, verdictOf, type Bout, type Workshop } from './state';

function changeBout(change: (bout: Bout, workshop: Workshop) => Partial<Bout>): Action {
  return (state) =>
    boardChanged(
      changeWorkshop(state, (workshop) => ({
        bout: workshop.bout && { ...workshop.bout, ...change(workshop.bout, workshop) },
      })),
    );
}

export function startBout(kind: Bout['kind']): Action {
  return (state, { newId }) =>
    boardChanged(
      changeWorkshop(state, (workshop) => {
        const moves = (kind === 'escape' && verdictOf(workshop)?.escape) || [];
        const positions = positionsOf({ setup: usualSetup(catAndMouse.id, workshop.size), moves });
        const running = moves.length > 0;
        return { bout: { key: newId(), kind, moves, positions, ply: 0, running }, showsBout: true };
      }),
    );
}

export function showBout(showsBout: boolean): Action {
  return (state) =>
    boardChanged(changeWorkshop(state, ({ bout }) => ({ showsBout: showsBout && bout !== null })));
}

/** Where a replay stops: before the move that lost, or else at the end. */
export function stoppingPly(workshop: Workshop, { moves }: Bout): number {
  return verdictOf(workshop)?.mistake?.ply ?? moves.length;
}

export function goToPly(ply: number): Action {
  return changeBout(({ moves }) => ({
    ply: Math.min(Math.max(ply, 0), moves.length),
    running: false,
  }));
}

export const replayOn: Action = changeBout((bout, workshop) => ({
  ply: bout.ply + 1,
  running: bout.ply + 1 < stoppingPly(workshop, bout),
}));

/** Any move in a replay turns it into a game from there. */
export function playMove(move: Move): Action {
  return (state, context) => {
    const moved = changeBout(({ moves, positions, ply }) => ({
      kind: 'game',
      moves: [...moves.slice(0, ply), move],
      positions: [...positions.slice(0, ply + 1), catAndMouse.play(positions[ply], move)],
      ply: ply + 1,
      running: false,
    }))(state, context);
    const position = moved.learn.workshop?.bout?.positions.at(-1);
    const winner = position && catAndMouse.outcome(position)?.winner;
    context.tell(
      winner ? { kind: 'ended', as: winner === 'mouse' ? 'win' : 'loss' } : { kind: 'moved' },
    );
    return moved;
  };
}

/** Back to the mouse's last turn. */
export const undoMove: Action = changeBout(({ moves, positions, ply: shown }) => {
  const ply = Math.max(shown - 2 + (shown % 2), 0);
  return { moves: moves.slice(0, ply), positions: positions.slice(0, ply + 1), ply };
});

export function scoresAt({ set }: Workshop, position: Position): ScoredHop[] {
  return scoreHops(createBoard(position.size), piecesOf(position), set);
}

/** A move of the cats beside another, rule by rule. */
export interface Comparison {
  readonly played: ScoredHop;
  /** At the move that lost, the rules' favourite among those that hold. Elsewhere their second choice. */
  readonly other: ScoredHop | undefined;
  readonly isMistake: boolean;
}

/** In a replay, of the move that the cats are about to make; otherwise of their last one. */
export function comparisonOf(workshop: Workshop, bout: Bout): Comparison | null {
  const isAhead = bout.kind === 'escape' && bout.ply % 2 === 1 && bout.ply < bout.moves.length;
  const ply = isAhead ? bout.ply : bout.ply - 1 - (bout.ply % 2);
  if (ply < 0) return null;
  const [played, ...others] = scoresAt(workshop, bout.positions[ply]);
  const mistake = bout.kind === 'escape' ? verdictOf(workshop)?.mistake : undefined;
  if (mistake?.ply !== ply) return { played, other: others[0], isMistake: false };
  const other = others.find(({ hop }) => mistake.holds.some((move) => sameMove(move, hop)));
  return { played, other, isMistake: true };
}
