// The table of a class: a row for each submission, ranked, or written for a spreadsheet.
import { makeMove } from '../../core/notation';
import type { Size } from '../../core/types';
import type { TimedVerdict } from './timing';

/** One submission, with either its verdict or the reason that it has none. */
export interface Mark {
  readonly name: string;
  readonly verdict?: TimedVerdict;
  /** An address that replays the escape in the app. */
  readonly link?: string;
  readonly error?: string;
}

/** What counts in the ranking, from most to least. Higher is better. */
function merits({ unbeatable, flawless, slips, againstRandom, recovers }: TimedVerdict): number[] {
  return [Number(unbeatable), flawless ?? 0, -(slips ?? 0), againstRandom, recovers];
}

function compare({ verdict: one }: Mark, { verdict: other }: Mark): number {
  if (!one || !other) return Number(!one) - Number(!other);
  const others = merits(other);
  // Equal shares may differ in their last digits, when they were added up in another order.
  const gaps = merits(one).map((merit, at) => others[at] - merit);
  return gaps.find((gap) => Math.abs(gap) > 1e-12) ?? 0;
}

/** The best first. Equals share a rank, and a row without a verdict has none. */
export function ranked<M extends Mark>(marks: readonly M[]): (M & { rank?: number })[] {
  const sorted = marks.toSorted(compare);
  return sorted.map((mark) => ({
    ...mark,
    rank: mark.verdict && 1 + sorted.findIndex((other) => compare(other, mark) === 0),
  }));
}

/** Rounds a share to a hundredth of a percent, but never to none or all. */
export function roundShare(share: number): number {
  if (share === 0 || share === 1) return share;
  return Math.min(Math.max(Math.round(share * 10_000), 1), 9999) / 10_000;
}

const CSV_FIELDS = [
  ...['name', 'unbeatable', 'flawless', 'slips', 'againstRandom', 'recovers', 'msPerMove'],
  ...['escape', 'link', 'error', 'estimated'],
];

/** Where a spreadsheet would start a formula. Some split a line at semicolons, even in quotes. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(FORMULA_START, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function makeCsv(size: Size, marks: readonly Mark[]): string {
  const rows = marks.map(({ verdict, ...mark }) => {
    const escape = verdict?.escape?.map((move) => makeMove(size, move)).join(' ');
    const fields: Record<string, unknown> = { ...mark, ...verdict, escape };
    if (verdict?.noStarts) delete fields.recovers;
    return CSV_FIELDS.map((field) => csvCell(fields[field]));
  });
  return [CSV_FIELDS, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}
