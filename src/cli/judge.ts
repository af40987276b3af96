import { availableParallelism } from 'node:os';
import { definition } from '../engine/cat-and-mouse/definition';
import { whyImpossible } from '../engine/cat-and-mouse/rules/board-line';
import { createJudge } from '../engine/cat-and-mouse/workshop/judge';
import { makeCsv, type Mark } from '../engine/cat-and-mouse/workshop/marks';
import { parseSquare } from '../engine/core/notation';
import type { Setup, Size } from '../engine/core/types';
import { makeLink } from '../engine/game-records';
import { usualSetup } from '../engine/games';
import {
  oneOf,
  parseGameCall,
  seedOption,
  UsageError,
  wholeNumber,
  type Options,
} from './arguments';
import { levelsOf } from './computer';
import { JUDGE_TEXT } from './judge-messages';
import { markFields, report, table, verdictFields } from './judge-output';
import { watchProgress } from './judge-progress';
import { createScriptJudge, type ScriptJudge } from './judge-scripts';
import { isCode, isScriptFile, judgeEntry, type Conditions, type Entry } from './judge-strategies';
import type { Command } from './terminal';

const STRATEGY_OPTIONS = ['level', 'rules', 'program'] as const;
const SYNTAX = {
  options: [...STRATEGY_OPTIONS, 'run', 'start', 'first', 'timeout', 'limit', 'app', 'seed'],
  switches: ['csv'],
  repeats: true,
};
const DEFAULT_SECONDS = '10';
const MAX_SECONDS = 3600;
/** Where `serve` shows the app, unless told otherwise. */
const DEFAULT_APP = 'http://127.0.0.1:4280/';
/** A process that judges scripts may take 250 MB. */
const MAX_PROCESSES = 8;

function setupOf(size: Size, { start, first: side = 'mouse' }: Options): Setup {
  const usual = usualSetup(definition.id, size);
  const first = oneOf('--first', side, definition.sides);
  if (start === undefined && first === usual.first) return usual;
  const usualCells = definition.start(usual).cells;
  const mouse = start === undefined ? usualCells.indexOf('mouse') : parseSquare(size, start);
  const cells = usualCells.map((cell, square) =>
    square === mouse ? 'mouse' : cell === 'mouse' ? null : cell,
  );
  if (mouse === null || mouse < size.columns || whyImpossible({ size, cells, turn: first }))
    throw new UsageError(JUDGE_TEXT.badStart(start ?? ''));
  return { ...usual, first, cells };
}

function appAddress(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new UsageError(JUDGE_TEXT.badApp(text));
  return new URL(text).href.split('#')[0];
}

/** Takes the scripts side by side, and then the rest one by one, so that a program runs alone. */
async function forEachEntry(
  entries: readonly Entry[],
  visit: (entry: Entry, scripts: ScriptJudge) => Promise<void>,
): Promise<void> {
  async function workThrough(waiting: Entry[]): Promise<void> {
    const scripts = createScriptJudge();
    try {
      for (let entry; (entry = waiting.shift());) await visit(entry, scripts);
    } finally {
      scripts.stop();
    }
  }
  const waiting = entries.filter(isScriptFile);
  const length = Math.min(availableParallelism(), MAX_PROCESSES);
  await Promise.all(Array.from({ length }, () => workThrough(waiting)));
  await workThrough(entries.filter((entry) => !isScriptFile(entry)));
}

export const judge: Command = async (args, terminal) => {
  const { rules: game, size, options, sequence } = parseGameCall(args, SYNTAX);
  if (!game.hasWorkshop) throw new UsageError(JUDGE_TEXT.onlyCatAndMouse);
  const gameOperand = sequence.find(({ name }) => name === undefined);
  const entries = sequence.flatMap((given): Entry[] => {
    const kind = given.name ? STRATEGY_OPTIONS.find((one) => one === given.name) : 'file';
    return kind && given !== gameOperand ? [{ kind, name: given.value }] : [];
  });
  if (entries.length === 0) throw new UsageError(JUDGE_TEXT.noStrategy);
  for (const { name, value } of sequence) {
    if (name === 'level') oneOf('--level', value, levelsOf(definition));
    if ((name === 'program' || name === 'run') && value.trim() === '')
      throw new UsageError(JUDGE_TEXT.emptyCommand(name));
  }
  const { run, csv, timeout = DEFAULT_SECONDS, limit, seed = '1' } = options;
  const answerSeconds = wholeNumber('--timeout', timeout, 1, MAX_SECONDS);
  const limitSeconds =
    limit === undefined ? Infinity : wholeNumber('--limit', limit, 1, MAX_SECONDS);
  const app = appAddress(options.app ?? DEFAULT_APP);
  seedOption(seed);
  const setup = setupOf(size, options);
  const start = definition.start(setup);
  const conditions: Conditions = {
    start,
    judge: createJudge(size, start),
    run,
    answerSeconds,
    seed,
  };

  const isAlone = entries.length === 1 && csv === undefined;
  async function mark(entry: Entry, scripts: ScriptJudge): Promise<Mark> {
    const { name } = entry;
    const watch = { size, name: isAlone ? undefined : name, isCode: isCode(entry), limitSeconds };
    try {
      const verdict = await judgeEntry(entry, conditions, scripts, watchProgress(terminal, watch));
      const game = verdict.escape && { setup, moves: verdict.escape };
      return {
        name,
        verdict,
        link: game && app + makeLink({ kind: 'game', place: 'analyse', game }),
      };
    } catch (error) {
      // A lone file that fails while it is judged still gets its line of JSON. One that cannot be read is a wrong call.
      const hasRow = entry.kind === 'file' && !terminal.isScreen && !(error instanceof UsageError);
      if (isAlone && !hasRow) throw error;
      const { message } = error as Error;
      return {
        name,
        error: message.startsWith(`${name}: `) ? message.slice(name.length + 2) : message,
      };
    } finally {
      terminal.showProgress?.('');
    }
  }

  function line(entry: Entry, one: Mark): string {
    if (!isAlone || !one.verdict) return JSON.stringify(markFields(setup, one));
    if (terminal.isScreen) return report(setup, one.verdict);
    const isFile = entry.kind === 'file';
    return JSON.stringify(isFile ? markFields(setup, one) : verdictFields(setup, one.verdict));
  }

  // Lines are printed as soon as all before them are known. A table needs every row first.
  const isTable = csv !== undefined || (terminal.isScreen && !isAlone);
  const marks: Mark[] = [];
  let printed = 0;
  await forEachEntry(entries, async (entry, scripts) => {
    marks[entries.indexOf(entry)] = await mark(entry, scripts);
    while (!isTable && marks[printed])
      await terminal.write(`${line(entries[printed], marks[printed++])}\n`);
  });
  if (isTable) await terminal.write(csv === undefined ? `${table(marks)}\n` : makeCsv(size, marks));
  return marks.some(({ error }) => error !== undefined) ? 1 : 0;
};
