import type { Refusal } from './types';

export type ProblemCode =
  // "Move {move}, {text}, flips nothing", and so on for each reason the rules give.
  | Refusal
  // "Move {move}, {text}, is not on the board."
  | 'offBoard'
  // "Move {move} is a pass, but there is a move to play."
  | 'badPass'
  // "Move {move}, {text}, is given to the side that is not to move."
  | 'wrongSide'
  // "“{text}” cannot be read." May have {move} and {line}.
  | 'unreadable'
  // "The file ends inside game {game}."
  | 'truncated'
  // "No game was found."
  | 'noGames'
  // "This is none of the formats that are read", which it names.
  | 'unknownFormat'
  // "This is WTHOR's list of names, to be opened with a file of games."
  | 'nameFile'
  // "This WTHOR file holds solitaires, not games."
  | 'solitaires'
  // "The zip file cannot be unpacked."
  | 'badZip'
  // "The link holds no game."
  | 'emptyLink'
  // "There is no puzzle {text}."
  | 'unknownPuzzle'
  // "A score sheet needs as many squares in each row as it has rows."
  | 'badSheet'
  // "Number {text} is missing from the score sheet."
  | 'missingNumber'
  // "Number {text} stands on the score sheet more than once."
  | 'repeatedNumber'
  // "There are more than {text} games."
  | 'tooManyGames'
  // "{text} is not a game that can be played here."
  | 'otherGame'
  // "A board needs 16, 36, 64 or 100 squares of X, O or -, then the side to move."
  | 'badBoard'
  // "A board is a C, M or - for each square, then the side to move, M or C."
  | 'badCatBoard'
  // "The number of squares does not fit a board of {text}."
  | 'squareCount'
  // "The piece on {text} stands on a light square."
  | 'lightSquare'
  // "There must be exactly one mouse."
  | 'mouseCount'
  // "There must be a cat."
  | 'noCats'
  // "This board takes at most {text} cats."
  | 'tooManyCats'
  // "This game has no board of size {text}."
  | 'badSize'
  // "“{text}” does not fit this game": a game, first mover or board that is unknown or contradictory.
  | 'badSetup'
  // "The input is over the limit of {text}", such as `20 MB`.
  | 'tooLarge'
  // "The saved game is damaged at {text}", the name of a field.
  | 'damagedSave'
  // "The game was saved by a newer version", of the format: {text}.
  | 'newerVersion';

/** What is wrong with a record, and where. Numbers count from 1; passes are not counted. */
export interface Problem {
  readonly code: ProblemCode;
  /** Where several files are read together, the one or ones that it is about. */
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
