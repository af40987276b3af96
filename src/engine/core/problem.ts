import type { Refusal } from './types';

/** Why an input cannot be read. ui/locales/en/problems.ts has the sentence for each code. */
export type ProblemCode =
  | Refusal
  | 'offBoard'
  | 'badPass'
  | 'wrongSide'
  | 'unreadable'
  | 'truncated'
  | 'leftOut'
  | 'noGames'
  | 'unknownFormat'
  | 'nameFile'
  | 'solitaires'
  | 'badZip'
  | 'emptyLink'
  | 'unknownPuzzle'
  | 'madePuzzle'
  | 'unknownCharset'
  | 'badSheet'
  | 'missingNumber'
  | 'repeatedNumber'
  | 'tooManyGames'
  | 'otherGame'
  | 'badBoard'
  | 'badCatBoard'
  | 'squareCount'
  | 'lightSquare'
  | 'mouseCount'
  | 'noCats'
  | 'tooManyCats'
  | 'badSize'
  | 'badSetup'
  | 'tooLarge'
  | 'damagedSave'
  | 'newerVersion';

/** What is wrong with a record, and where. Numbers count from 1; passes are not counted. */
export interface Problem {
  readonly code: ProblemCode;
  /** The names of the files at fault. Set only when several files are read together. */
  readonly file?: string;
  readonly game?: number;
  readonly line?: number;
  readonly move?: number;
  /** A short piece of the input, to be shown as text only. */
  readonly text?: string;
}

const EXCERPT_LENGTH = 24;

export function excerpt(text: string): string {
  const trimmed = text.trim();
  return trimmed.length > EXCERPT_LENGTH ? `${trimmed.slice(0, EXCERPT_LENGTH)}…` : trimmed;
}
