// The to-do list of slips, and the positions for which a script's log can be shown.
import { makeBoardLine } from '../../engine/cat-and-mouse/rules/board-line';
import { catAndMouse } from '../../engine/cat-and-mouse/rules/rules';
import type { Verdict } from '../../engine/cat-and-mouse/workshop/judge';
import type { Slip } from '../../engine/cat-and-mouse/workshop/slips';
import type { Position } from '../../engine/core/types';
import { usualSetup } from '../../engine/games';
import type { Action } from '../state';
import { changeWorkshop } from './change';
import { faultIn, judgementOf, verdictOf, type Workshop } from './state';

export interface SlipChanges {
  readonly gone: readonly Slip[];
  readonly added: readonly Slip[];
}

function missingFrom(others: readonly Slip[], slips: readonly Slip[]): Slip[] {
  const boards = new Set(others.map(({ position }) => makeBoardLine(position)));
  return slips.filter(({ position }) => !boards.has(makeBoardLine(position)));
}

/** Null unless both verdicts list all their slips. */
export function slipChanges(before?: Verdict, after?: Verdict): SlipChanges | null {
  const [was, is] = [before, after].map(
    (one) => one?.slipList?.length === one?.slips && one?.slipList,
  );
  return was && is ? { gone: missingFrom(is, was), added: missingFrom(was, is) } : null;
}

/** So many slips are drawn. The rest can wait until those are mended. */
export const SHOWN_SLIPS = 30;

export interface LogChoice {
  /** A number is a slip's, counted from 1. */
  readonly what: 'fault' | 'first' | number;
  readonly position: Position;
  readonly line: string;
}

/** The position of an error, the cats' first turn, and the slips. */
export function logChoices(workshop: Workshop): LogChoice[] {
  const start = catAndMouse.start(usualSetup(catAndMouse.id, workshop.size));
  const opening = catAndMouse.legalMoves(start).at(0);
  const slips = verdictOf(workshop)?.slipList?.slice(0, SHOWN_SLIPS) ?? [];
  const candidates = [
    ['fault', faultIn(judgementOf(workshop))?.position],
    ['first', opening && catAndMouse.play(start, opening)],
    ...slips.map(({ position }, at) => [at + 1, position] as const),
  ] as const;
  return candidates.flatMap(([what, position]) =>
    position && !catAndMouse.outcome(position)
      ? { what, position, line: makeBoardLine(position) }
      : [],
  );
}

/** The choice whose log is shown. Undefined until a script that can log has been judged. */
export function logChoice(workshop: Workshop): LogChoice | undefined {
  if (!workshop.ran?.includes('console') || !judgementOf(workshop)) return undefined;
  const choices = logChoices(workshop);
  return choices.find(({ line }) => line === workshop.logged) ?? choices.at(0);
}

export function chooseLog(line: string): Action {
  return (state) => changeWorkshop(state, () => ({ logged: line }));
}
