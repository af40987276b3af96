// The workshop's test game: a replay of the mouse's escape or of a slip, or a game against the user's cats.
import { createBoard, piecesOf } from '../../engine/cat-and-mouse/rules/board';
import { makeBoardLine } from '../../engine/cat-and-mouse/rules/board-line';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import { isScript } from '../../engine/cat-and-mouse/workshop/design';
import type { Mistake } from '../../engine/cat-and-mouse/workshop/judge';
import type { Slip } from '../../engine/cat-and-mouse/workshop/slips';
import {
  scoreMoves,
  type RuleSet,
  type ScoredMove,
} from '../../engine/cat-and-mouse/workshop/rule-set';
import { positionsOf, usualSetup } from '../../engine/games';
import { sameMove } from '../../engine/core/notation';
import type { Move, Position } from '../../engine/core/types';
import type { Trace } from '../../worker/protocol';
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

function start(kind: TestGame['kind'], movesOf: (workshop: Workshop) => readonly Move[]): Action {
  return (state, context) =>
    changeBoard((workshop) => {
      const moves = movesOf(workshop);
      const positions = positionsOf({ setup: usualSetup(catAndMouse.id, workshop.size), moves });
      const running = moves.length > 0;
      const testGame = { key: context.newId(), kind, moves, positions, ply: 0, running };
      return { testGame, showsTestGame: true };
    })(state, context);
}

export function startTestGame(kind: 'escape' | 'game'): Action {
  return start(kind, (workshop) => (kind === 'escape' && verdictOf(workshop)?.escape) || []);
}

export function replaySlip({ way, move }: Slip): Action {
  return start('slip', () => [...way, move]);
}

export function showTestGame(shows: boolean): Action {
  return changeBoard(({ testGame }) => ({ showsTestGame: shows && testGame !== null }));
}

/** The move that lost, in a replay. */
export function mistakeOf(workshop: Workshop, { kind, positions }: TestGame): Mistake | undefined {
  const verdict = verdictOf(workshop);
  if (kind !== 'slip') return kind === 'escape' ? verdict?.mistake : undefined;
  const ply = positions.length - 2;
  const line = positions[ply] && makeBoardLine(positions[ply]);
  const slip = verdict?.slipList?.find(({ position }) => makeBoardLine(position) === line);
  return slip && { ply, holds: slip.holds, proven: true };
}

/** Where a replay stops: before the move that lost, or else at the end. */
export function stoppingPly(workshop: Workshop, testGame: TestGame): number {
  return mistakeOf(workshop, testGame)?.ply ?? testGame.moves.length;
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

function scoresAt(set: RuleSet, position: Position): ScoredMove[] {
  return scoreMoves(createBoard(position.size), piecesOf(position), set);
}

export function traceAt({ traces }: Workshop, position: Position): Trace | undefined {
  return traces.get(makeBoardLine(position));
}

/** Undefined while a script is being asked, and if it fails. */
export function catsMoveAt(workshop: Workshop, position: Position): Move | undefined {
  const { set } = workshop;
  return isScript(set) ? traceAt(workshop, position)?.move : scoresAt(set, position)[0].move;
}

/** The ply of the cats' move that is explained: the coming one if known, otherwise their last. */
function explainedPly({ kind, ply, moves }: TestGame): number {
  const isAhead = kind !== 'game' && ply % 2 === 1 && ply < moves.length;
  return isAhead ? ply : ply - 1 - (ply % 2);
}

/** The position that a script is asked about: the one that it must move in, or else the explained one. */
export function explainedPosition(testGame: TestGame): Position | undefined {
  if (testGame.running) return undefined;
  const position = testGame.positions[testGame.ply];
  const mustMove = position.turn === 'cats' && !catAndMouse.outcome(position);
  return mustMove ? position : testGame.positions[explainedPly(testGame)];
}

/** The cats' chosen move and an alternative, to compare their points rule by rule. */
export interface Comparison {
  readonly played: ScoredMove;
  /** At the losing move, the best-scored move that keeps the win. Otherwise the runner-up. */
  readonly other: ScoredMove | undefined;
  readonly isMistake: boolean;
}

/** Null for a script, and before the cats' first move. */
export function comparisonOf(workshop: Workshop, testGame: TestGame): Comparison | null {
  const ply = explainedPly(testGame);
  if (ply < 0 || isScript(workshop.set)) return null;
  const [played, ...others] = scoresAt(workshop.set, testGame.positions[ply]);
  const mistake = mistakeOf(workshop, testGame);
  if (mistake?.ply !== ply) return { played, other: others[0], isMistake: false };
  const other = others.find(({ move }) => mistake.holds.some((holding) => sameMove(holding, move)));
  return { played, other, isMistake: true };
}
