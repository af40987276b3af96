// The workshop's test game: a replay of the mouse's escape, or a game against the user's cats.
import { createBoard, piecesOf } from '../../engine/cat-and-mouse/rules/board';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { scoreMoves, type ScoredMove } from '../../engine/cat-and-mouse/workshop/rule-set';
import { positionsOf, usualSetup } from '../../engine/games';
import { sameMove } from '../../engine/core/notation';
import type { Move, Position } from '../../engine/core/types';
import { boardChanged } from '../actions';
import type { Action } from '../state';
import { changeWorkshop } from './change';
import { verdictOf, type TestGame, type Workshop } from './state';

/** Changes the workshop in a way that puts another position on the board. */
function changeBoard(change: Parameters<typeof changeWorkshop>[1]): Action {
  return (state) => boardChanged(changeWorkshop(state, change));
}

function changeTestGame(change: (game: TestGame, workshop: Workshop) => Partial<TestGame>): Action {
  return changeBoard((workshop) => ({
    testGame: workshop.testGame && { ...workshop.testGame, ...change(workshop.testGame, workshop) },
  }));
}

export function startTestGame(kind: TestGame['kind']): Action {
  return (state, context) =>
    changeBoard((workshop) => {
      const moves = (kind === 'escape' && verdictOf(workshop)?.escape) || [];
      const positions = positionsOf({ setup: usualSetup(catAndMouse.id, workshop.size), moves });
      const running = moves.length > 0;
      const testGame = { key: context.newId(), kind, moves, positions, ply: 0, running };
      return { testGame, showsTestGame: true };
    })(state, context);
}

export function showTestGame(shows: boolean): Action {
  return changeBoard(({ testGame }) => ({ showsTestGame: shows && testGame !== null }));
}

/** Where a replay stops: before the move that lost, or else at the end. */
export function stoppingPly(workshop: Workshop, { moves }: TestGame): number {
  return verdictOf(workshop)?.mistake?.ply ?? moves.length;
}

export function goToPly(ply: number): Action {
  return changeTestGame(({ moves }) => ({
    ply: Math.min(Math.max(ply, 0), moves.length),
    running: false,
  }));
}

export const replayOn: Action = changeTestGame((testGame, workshop) => ({
  ply: testGame.ply + 1,
  running: testGame.ply + 1 < stoppingPly(workshop, testGame),
}));

/** Plays a move in the test game. A move made during a replay starts a game from that position. */
export function playMove(move: Move): Action {
  return (state, context) => {
    const moved = changeTestGame(({ moves, positions, ply }) => ({
      kind: 'game',
      moves: [...moves.slice(0, ply), move],
      positions: [...positions.slice(0, ply + 1), catAndMouse.play(positions[ply], move)],
      ply: ply + 1,
      running: false,
    }))(state, context);
    const position = moved.workshop?.testGame?.positions.at(-1);
    const winner = position && catAndMouse.outcome(position)?.winner;
    context.emit(
      winner ? { kind: 'ended', as: winner === 'mouse' ? 'win' : 'loss' } : { kind: 'moved' },
    );
    return moved;
  };
}

/** Takes moves back to the mouse's previous turn. */
export const undoMove: Action = changeTestGame(({ moves, positions, ply: shown }) => {
  const ply = Math.max(shown - 2 + (shown % 2), 0);
  return { moves: moves.slice(0, ply), positions: positions.slice(0, ply + 1), ply };
});

export function scoresAt({ set }: Workshop, position: Position): ScoredMove[] {
  return scoreMoves(createBoard(position.size), piecesOf(position), set);
}

/** The cats' chosen move and an alternative, to compare their points rule by rule. */
export interface Comparison {
  readonly played: ScoredMove;
  /** At the losing move, the best-scored move that keeps the win. Otherwise the runner-up. */
  readonly other: ScoredMove | undefined;
  readonly isMistake: boolean;
}

/** Compares the cats' move: the next one in a replay on their turn, otherwise their last one. */
export function comparisonOf(workshop: Workshop, testGame: TestGame): Comparison | null {
  const isAhead =
    testGame.kind === 'escape' && testGame.ply % 2 === 1 && testGame.ply < testGame.moves.length;
  const ply = isAhead ? testGame.ply : testGame.ply - 1 - (testGame.ply % 2);
  if (ply < 0) return null;
  const [played, ...others] = scoresAt(workshop, testGame.positions[ply]);
  const mistake = testGame.kind === 'escape' ? verdictOf(workshop)?.mistake : undefined;
  if (mistake?.ply !== ply) return { played, other: others[0], isMistake: false };
  const other = others.find(({ move }) => mistake.holds.some((holding) => sameMove(holding, move)));
  return { played, other, isMistake: true };
}
