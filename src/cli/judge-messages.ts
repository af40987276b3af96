import { makeBoardLine } from '../engine';
import { CARDS } from '../engine/cat-and-mouse/workshop/cards';
import type { JudgeProgress, Verdict } from '../engine/cat-and-mouse/workshop/judge';
import { roundShare } from '../engine/cat-and-mouse/workshop/marks';
import { MAX_FILE_BYTES, type RuleProblem } from '../engine/cat-and-mouse/workshop/rule-file';
import { MAX_POINTS } from '../engine/cat-and-mouse/workshop/rule-set';
import {
  MEMORY_MEGABYTES,
  MOVE_SECONDS,
  type ScriptFault,
} from '../engine/cat-and-mouse/workshop/script-fault';
import type { Refusal } from '../engine/core/types';
import { ILLEGAL } from './messages';

const RULE_PROBLEMS: Record<RuleProblem['code'], (text?: string) => string> = {
  notRules: () => 'it is not a rules file, which is JSON with "format": "cat-and-mouse-rules"',
  badJson: (text) => `it is not valid JSON: ${text}`,
  newerRules: (text) => `it was written by a newer version (format ${text})`,
  damagedRules: (text) =>
    `"${text}" is missing or wrong${text === 'mode' ? '; it is "priority" or "points"' : ''}`,
  unknownCard: (text) => `there is no card "${text}"; the cards are ${CARDS.join(', ')}`,
  repeatedCard: (text) => `the card ${text} is there twice`,
  badPoints: (text) => `the points of ${text} must be a whole number from 1 to ${MAX_POINTS}`,
  tooLong: () => `it is over the limit of ${MAX_FILE_BYTES / 1000} kB for rules and scripts`,
  notScript: () => 'it is not text; save the script as plain text',
};

const SCRIPT_FAULTS: Record<ScriptFault['code'], (text?: string) => string> = {
  thrown: (text) => `${text}`,
  unfinished: () => 'SyntaxError: the script ends too soon; a closing bracket may be missing',
  noFunction: () => 'the script has no function chooseMove',
  notAMove: (text) => `chooseMove returned ${text}, which is not one of the moves`,
  illegalMove: (text) => `chooseMove returned ${text}, which is not a legal move`,
  tooSlow: () => `the script took over ${MOVE_SECONDS} s for one move; it may have an endless loop`,
  tooDeep: () => 'the script went too deep; a function may call itself without end',
  outOfMemory: () => `the script used over ${MEMORY_MEGABYTES} MB of memory`,
};

const STAGES: Record<JudgeProgress['stage'], string> = {
  solving: 'Solving the board',
  escape: 'Trying every line of the mouse',
  recovers: 'Trying scrambled starts',
  againstRandom: 'Playing a random mouse',
};

/** Writes a share as a percentage, rounded down so that 100% means all. */
export function percent(share: number): string {
  return share > 0 && share < 0.001 ? 'under 0.1%' : `${Math.floor(share * 1000) / 10}%`;
}

export function finePercent(share: number): string {
  return `${(100 * roundShare(share)).toFixed(2)}%`;
}

const anyOf = (moves: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(moves);

export const JUDGE_TEXT = {
  onlyCatAndMouse: 'only cat-and-mouse can be judged',
  noStrategy: 'give a FILE, or one of --level, --rules and --program',
  emptyCommand: (option: string) => `--${option} needs a command`,
  badStart: (text: string) => `--start must be a dark square below the top row, not "${text}"`,
  badApp: (text: string) => `--app must be an address that starts with http, not "${text}"`,
  badFile: (path: string, { code, text }: RuleProblem) => `${path}: ${RULE_PROBLEMS[code](text)}`,
  needsRun: (path: string) =>
    `${path}: it is neither .json nor .js, so give the command that runs it, such as --run python3; for a zip or a folder, name the files in it`,
  overLimit: (seconds: number) => `judging took over the limit of ${seconds} s`,
  scriptFault: ({ code, text, line, position }: ScriptFault) =>
    (line ? `${code === 'thrown' ? 'line' : 'near line'} ${line}: ` : '') +
    SCRIPT_FAULTS[code](text) +
    (position ? `, in the position ${makeBoardLine(position)}` : ''),

  notStarted: (why: string) => `the program could not be started (${why})`,
  ended: (code: number | null, signal: string | null, lastWords: string = '') =>
    `the program ended ${signal ? `on ${signal}` : `with exit code ${code}`} before it answered` +
    (lastWords && `; its last line on standard error was ${JSON.stringify(lastWords)}`),
  silent: (seconds: number) =>
    `the program gave no answer in ${seconds} s (it must end each line and flush its output)`,
  endlessLine: 'the program printed a line that does not end',
  chatter: (lines: readonly string[]) =>
    `the program printed more than one line (${lines.map((line) => `"${line}"`).join(', ')}); ` +
    'all but its move belongs on standard error',
  noMove: (answer: string) => `the program printed "${answer}", which is not a move such as a1-b2`,
  illegal: (move: string, refusal: Refusal) =>
    `the program played an illegal move: ${move} ${ILLEGAL[refusal]}`,
  orLate: (fault: string, board: string) => `${fault} (or it printed two lines for ${board})`,

  progress: ({ stage, fraction, positions }: JudgeProgress) =>
    `${STAGES[stage]}${fraction > 0 ? `: ${Math.floor(fraction * 100)}%` : ''}` +
    (positions > 1 ? ` (${positions} positions)` : ''),
  escapeFound: (moves: string) => `The mouse escapes with ${moves}. Judging goes on.`,
  unbeatable: (size: string) => `Unbeatable on ${size}: no line of the mouse wins.`,
  beatable: (size: string, moves: number) =>
    `Beatable on ${size}: the mouse can win in ${moves} moves.`,
  shares: ({ flawless, slips, againstRandom, recovers, noStarts, estimated }: Verdict) =>
    (flawless === undefined ? '' : `Flawless games: ${finePercent(flawless)}\nSlips: ${slips}\n`) +
    `Won against a random mouse: ${percent(againstRandom)}\n` +
    `Scrambled starts recovered: ${noStarts ? 'none can be won on this board' : percent(recovers)}` +
    (estimated ? '\nOn a board this large the shares are estimates.' : ''),
  slips: 'The likeliest slips:',
  slip: (chance: number, board: string, move: string, holds: readonly string[]) =>
    `${finePercent(chance).padStart(7)}  ${board}\n         ${move} loses; ${anyOf(holds)} would hold`,
  columns: ['#', 'Name', 'Flawless', 'Slips', 'Unbeatable', 'Random', 'Recovers', 'ms a move'],
  yesOrNo: (isTrue: boolean) => (isTrue ? 'yes' : 'no'),
  escape: (moves: string) => `A shortest escape:\n${moves}`,
  mistake: (number: number, move: string, holds: readonly string[], proven: boolean) =>
    `The cats' move ${number}, ${move}, ${proven ? 'lost the game' : 'gave up a proven win'}. ` +
    `${anyOf(holds)} would have held:`,
  neverWon:
    'The cats had no won position in this game: a perfect mouse beats any cats here. It ends:',
};
