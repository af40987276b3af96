// What the package exports. Each name is a promise for good: see docs/library.md.
export {
  legalMoves,
  makeBoardLine,
  outcome,
  parseBoardLine,
  play,
  positionsOf,
  startPosition,
} from './library/rules';
export { makeMove, parseMove } from './notation';
export { makeMoveList } from './records/move-list';
export { readGames, type RecordedGame } from './library/records';
export { loadComputer, type Computer, type RatedMove } from './library/computer';
export { judge, parseRules } from './library/judging';
export { StrategyError } from './cat-and-mouse/judge';

export type { Level } from './brain';
export type { JudgeProgress, Strategy, Verdict } from './cat-and-mouse/judge';
export type { RuleProblem } from './cat-and-mouse/rule-file';
export type { Problem } from './records/problem';
export type { Result } from './result';
export type { Game, GameId, Move, Outcome, Position, Side, Size } from './types';
