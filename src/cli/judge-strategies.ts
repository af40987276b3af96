// Judges one strategy that the command line names: a level, rules, a script or a program.
import { createReadStream } from 'node:fs';
import type { JudgeProgress, Position } from '../engine';
import { definition } from '../engine/cat-and-mouse/definition';
import { isScript, type Design } from '../engine/cat-and-mouse/workshop/design';
import {
  DESIGN_FILE,
  readDesignFile,
  readRules,
  SCRIPT_FILE,
} from '../engine/cat-and-mouse/workshop/design-file';
import { checkedStrategy, type Judge } from '../engine/cat-and-mouse/workshop/judge';
import type { CatStrategy } from '../engine/cat-and-mouse/workshop/mouse-lines';
import { MAX_FILE_BYTES } from '../engine/cat-and-mouse/workshop/rule-file';
import { chooseCatMove } from '../engine/cat-and-mouse/workshop/rule-set';
import { judgeTimed, type TimedVerdict } from '../engine/cat-and-mouse/workshop/timing';
import { readOperand, seedOption, UsageError } from './arguments';
import { chooserAtLevel } from './computer';
import { JUDGE_TEXT } from './judge-messages';
import { startProgram } from './judge-program';
import type { ScriptJudge } from './judge-scripts';

export interface Entry {
  readonly kind: 'level' | 'rules' | 'program' | 'file';
  /** The level, the path or the command, as it was given. */
  readonly name: string;
}

/** What all strategies of one call share. */
export interface Conditions {
  readonly start: Position;
  readonly judge: Judge;
  /** The command that runs a file which holds neither rules nor a script. */
  readonly run?: string;
  readonly answerSeconds: number;
  readonly seed: string;
}

export function isScriptFile({ kind, name }: Entry): boolean {
  return kind === 'file' && SCRIPT_FILE.test(name);
}

export function isCode({ kind, name }: Entry): boolean {
  return kind === 'program' || (kind === 'file' && !/\.json$/i.test(name));
}

async function readDesign({ kind, name }: Entry): Promise<Design> {
  const bytes = await readOperand(name, createReadStream(name), MAX_FILE_BYTES);
  const design = kind === 'rules' ? readRules(bytes) : readDesignFile(name, bytes);
  if (!design.ok) throw new UsageError(JUDGE_TEXT.badFile(name, design.error));
  return design.value;
}

export async function judgeEntry(
  entry: Entry,
  { start, judge, run, answerSeconds, seed }: Conditions,
  scripts: ScriptJudge,
  onProgress: (progress: JudgeProgress) => void,
): Promise<TimedVerdict> {
  const { kind, name } = entry;
  const now = (): number => performance.now();
  const judgeHere = (cats: CatStrategy): Promise<TimedVerdict> =>
    judgeTimed(judge, cats, now, onProgress);

  if (kind === 'level') {
    const chooser = await chooserAtLevel(definition, name, false)(start.size);
    const options = { random: seedOption(seed), now };
    return judgeHere(checkedStrategy((position) => chooser.choose(position, options).move));
  }
  if (kind === 'rules' || (kind === 'file' && DESIGN_FILE.test(name))) {
    const design = await readDesign(entry);
    return isScript(design)
      ? scripts.judge({ code: design.code, start }, onProgress)
      : judgeHere((board, pieces) => chooseCatMove(board, pieces, design));
  }
  const command = kind === 'program' ? name : run;
  if (command === undefined) throw new UsageError(JUDGE_TEXT.needsRun(name));
  const program = startProgram(command, answerSeconds, kind === 'file' ? name : undefined);
  return judgeHere(checkedStrategy(program.ask)).finally(program.stop);
}
