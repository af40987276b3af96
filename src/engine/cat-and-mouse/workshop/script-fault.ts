import type { Position } from '../../core/types';

/** The time that a script gets for one move, and for its code outside any function. */
export const MOVE_SECONDS = 2;
/** A script that is caught in slow built-in calls misses that limit. It is stopped from outside. */
export const STUCK_MS = 10_000;
export const MEMORY_MEGABYTES = 128;

/** Why a script gave no move. */
export interface ScriptFault {
  readonly code:
    | 'thrown' // {text} is the error, which may be a syntax error.
    | 'unfinished'
    | 'noFunction'
    | 'notAMove' // {text} is what it returned.
    | 'illegalMove' // {text} is the move.
    | 'tooSlow'
    | 'tooDeep'
    | 'outOfMemory';
  readonly text?: string;
  /** Counted from 1. */
  readonly line?: number;
  /** Absent if the script failed before it was asked for a move. */
  readonly position?: Position;
}

export class ScriptError extends Error {
  constructor(readonly fault: ScriptFault) {
    super(fault.code);
  }
}
