// How the workshop words its figures and faults, on each of its screens.
import { roundShare } from '../../engine/cat-and-mouse/workshop/marks';
import { MAX_FILE_BYTES } from '../../engine/cat-and-mouse/workshop/rule-file';
import {
  MEMORY_MEGABYTES,
  MOVE_SECONDS,
  type ScriptFault,
} from '../../engine/cat-and-mouse/workshop/script-fault';
import { MAX_SUBMISSIONS, MAX_ZIP_MEGABYTES } from '../../store/workshop/class-files';
import type { Submission, Workshop } from '../../store/workshop/state';
import type { Translate } from '../text/translate';

export type Text = Translate<'workshop'>;

function format(t: Text, share: number, digits: Intl.NumberFormatOptions): string {
  return share.toLocaleString(t.language, { style: 'percent', ...digits });
}

/** Formats a share as a percentage, rounded down so that 99.99% does not read as 100%. */
export function percent(t: Text, share: number): string {
  const isTiny = share > 0 && share < 0.001;
  const shown = isTiny ? 0.001 : Math.floor(share * 1000) / 1000;
  return (isTiny ? '<' : '') + format(t, shown, { maximumFractionDigits: 1 });
}

/** A percentage with two decimals, for the shares that a small change must be seen to move. */
export function finePercent(t: Text, share: number): string {
  const isTiny = share > 0 && share < 0.00005;
  const digits = { minimumFractionDigits: share === 1 ? 0 : 2 };
  return (isTiny ? '<' : '') + format(t, roundShare(share), digits);
}

/** QuickJS knows the line of a thrown error exactly, and otherwise at least the function. */
export function faultText(t: Text, { code, text, line }: ScriptFault): string {
  const what = t(`fault.${code}`, { text, seconds: MOVE_SECONDS, megabytes: MEMORY_MEGABYTES });
  return line ? t(code === 'thrown' ? 'fault.line' : 'fault.near', { line, what }) : what;
}

export function problemText(
  t: Text,
  problem: NonNullable<(Workshop | Submission)['problem']>,
): string {
  return t(`problem.${problem.code}`, {
    text: 'text' in problem ? problem.text : undefined,
    kilobytes: MAX_FILE_BYTES / 1000,
    megabytes: MAX_ZIP_MEGABYTES,
    most: MAX_SUBMISSIONS,
  });
}
