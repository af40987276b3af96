// The package's public API, which later releases must keep working. See docs/library.md.
export {
  legalMoves,
  makeBoardLine,
  makeMove,
  outcome,
  parseBoardLine,
  parseMove,
  play,
  positionsOf,
  startPosition,
} from './library/rules';
export { makeMoveList, readGames, type RecordedGame } from './library/records';
export { loadComputer, type Computer, type RatedMove } from './library/computer';
export { judge, parseRules } from './library/judging';
export { StrategyError } from './cat-and-mouse/workshop/judge';

export type { PublicLevel as Level } from './core/engine';
export type { JudgeProgress, Strategy, Verdict } from './cat-and-mouse/workshop/judge';
export type { Slip } from './cat-and-mouse/workshop/slips';
export type { RuleProblem } from './cat-and-mouse/workshop/rule-file';
export type { Problem } from './core/problem';
export type { Result } from './core/result';
export type { Game, GameId, Move, Position, Side, Size } from './core/types';
export type { Outcome } from './library/rules';
