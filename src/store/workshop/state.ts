import { designKey, isScript } from '../../engine/cat-and-mouse/workshop/design';
import type { Design, NamedDesign } from '../../engine/cat-and-mouse/workshop/design';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import type { RuleProblem } from '../../engine/cat-and-mouse/workshop/rule-file';
import type { ScriptFault } from '../../engine/cat-and-mouse/workshop/script-fault';
import { makeSize } from '../../engine/core/notation';
import type { Move, Position, Size } from '../../engine/core/types';
import type { Revision } from '../../storage/item';
import type { Answers, Trace, WorkshopVerdict } from '../../worker/protocol';

/** A game against the user's cats. The user is the mouse, and may take over a replay at any point. */
export interface TestGame {
  readonly key: string;
  /** An escape and a slip are replays. A slip's last move is the one that loses. */
  readonly kind: 'escape' | 'slip' | 'game';
  readonly moves: readonly Move[];
  /** The first position, then the one after each move. */
  readonly positions: readonly Position[];
  /** How many of the moves the board shows. */
  readonly ply: number;
  /** The replay is playing by itself, up to the move that lost. */
  readonly running: boolean;
}

export type Judgement = Answers['judge']['verdict'] | 'cancelled';

/** Cards or a script, and the item that it is. A preset that is only looked at is not stored. */
export interface OpenSet {
  readonly set: NamedDesign;
  readonly item: Revision;
}

/** One file of a class. It has either a design to judge, or a problem. */
export interface Submission {
  readonly name: string;
  readonly design?: Design;
  readonly problem?: RuleProblem | { readonly code: 'otherFile' | 'badZip' | 'largeZip' };
  readonly judgement?: Judgement;
}

/** The files that have been handed in for one table. They are not stored. */
export interface ClassList {
  readonly key: string;
  readonly size: Size;
  readonly submissions: readonly Submission[];
}

export const TABS = ['cards', 'code', 'class'] as const;
export type Tab = (typeof TABS)[number];

/** The workshop has both cards and a script open. Its own `set` and `item` are the ones in view. */
export interface Workshop extends OpenSet {
  /** The script while the cards are in view, and the cards while the script is. */
  readonly behind: OpenSet;
  readonly size: Size;
  /** The cards that were open before each change, the latest last. */
  readonly earlier: readonly (OpenSet & { readonly isEdit: boolean })[];
  /** The code as it was when the user pressed Run. No other code is ever run. */
  readonly ran: string | null;
  /** What that code does, by board line. */
  readonly traces: ReadonlyMap<string, Trace>;
  /** The board line of the position whose log the user chose. */
  readonly logged: string | null;
  /** By `keyOf`. */
  readonly judgements: ReadonlyMap<string, Judgement>;
  /** The verdict before the last change, to show which slips went and which are new. */
  readonly previous: WorkshopVerdict | undefined;
  /** Why the last link or file was not opened. */
  readonly problem: RuleProblem | { readonly code: 'tooManyFiles' } | null;
  readonly testGame: TestGame | null;
  readonly showsTestGame: boolean;
  readonly classList: ClassList | null;
  readonly showsClass: boolean;
}

export function tabOf({ showsClass, set }: Workshop): Tab {
  return showsClass ? 'class' : isScript(set) ? 'code' : 'cards';
}

export function keyOf(size: Size, set: Design): string {
  return `${makeSize(size)} ${designKey(set)}`;
}

/** The cats that the verdict is about. Null for a script that has not been run. */
export function judgedDesign({ set, ran }: Workshop): Design | null {
  return !isScript(set) ? set : ran === null ? null : { code: ran };
}

/** Whether the script in view is not the one that was last run. */
export function needsRun({ set, ran }: Workshop): boolean {
  return isScript(set) && set.code !== ran;
}

/** Whether the rules are those by which Strategy plays the board. */
export function isOurs({ size, set }: Workshop): boolean {
  return designKey(set) === designKey(ourRules(size.columns));
}

/** Undefined until the judge has answered. */
export function judgementOf(workshop: Workshop): Judgement | undefined {
  const design = judgedDesign(workshop);
  return design ? workshop.judgements.get(keyOf(workshop.size, design)) : undefined;
}

export function verdictIn(judgement: Judgement | undefined): WorkshopVerdict | undefined {
  return typeof judgement === 'object' && !('fault' in judgement) ? judgement : undefined;
}

export function faultIn(judgement: Judgement | undefined): ScriptFault | undefined {
  return typeof judgement === 'object' && 'fault' in judgement ? judgement.fault : undefined;
}

export function verdictOf(workshop: Workshop): WorkshopVerdict | undefined {
  return verdictIn(judgementOf(workshop));
}
