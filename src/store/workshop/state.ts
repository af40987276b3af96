import type { Verdict } from '../../engine/cat-and-mouse/workshop/judge';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import {
  makeRuleText,
  type NamedRuleSet,
  type RuleProblem,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import type { RuleSet } from '../../engine/cat-and-mouse/workshop/rule-set';
import { DEFAULT_SIZE, makeSize, sameSize } from '../../engine/core/notation';
import type { Move, Position, Size } from '../../engine/core/types';
import type { Revision } from '../../storage/item';

/** A game against the user's cats. The user is the mouse, and may take over an escape at any point. */
export interface TestGame {
  readonly key: string;
  readonly kind: 'escape' | 'game';
  readonly moves: readonly Move[];
  /** The first position, then the one after each move. */
  readonly positions: readonly Position[];
  /** How many of the moves the board shows. */
  readonly ply: number;
  /** The escape is playing by itself, up to the move that lost. */
  readonly running: boolean;
}

export type Judgement = Verdict | 'cancelled' | 'tooLarge';

/** A set of rules, and the item that it is. A preset that is only looked at is not stored. */
export interface OpenSet {
  readonly set: NamedRuleSet;
  readonly item: Revision;
}

export interface Workshop extends OpenSet {
  readonly size: Size;
  /** What was open before each change, the latest last. */
  readonly earlier: readonly (OpenSet & { readonly isEdit: boolean })[];
  /** By `keyOf`. */
  readonly judgements: ReadonlyMap<string, Judgement>;
  /** Why the last link or file was not opened. */
  readonly problem: RuleProblem | null;
  readonly testGame: TestGame | null;
  readonly showsTestGame: boolean;
}

/** The smallest unbeatable set that we know of on 8x8. A test has one. */
export const FEWEST_RULES = 5;

export function keyOf(size: Size, set: RuleSet): string {
  return `${makeSize(size)} ${makeRuleText(set)}`;
}

/** Whether the rules are those by which Strategy plays the board. */
export function isOurs({ size, set }: Workshop): boolean {
  return makeRuleText(set) === makeRuleText(ourRules(size.columns));
}

/** Undefined until the judge has answered. */
export function judgementOf({ size, set, judgements }: Workshop): Judgement | undefined {
  return judgements.get(keyOf(size, set));
}

export function verdictOf(workshop: Workshop): Verdict | undefined {
  const judgement = judgementOf(workshop);
  return typeof judgement === 'object' ? judgement : undefined;
}

/** What the judge made of our own cats on 8x8, which is the mark to beat. */
export function ourVerdict(workshop: Workshop): Verdict | undefined {
  return verdictOf({ ...workshop, size: DEFAULT_SIZE, set: { name: '', ...ourRules(8) } });
}

export const CHALLENGES = ['unbeatable', 'fewest', 'recovers'] as const;
type Challenge = (typeof CHALLENGES)[number];

/** The challenges are set on 8x8, for rules other than our own. */
export function meets(workshop: Workshop, challenge: Challenge): boolean {
  const verdict = verdictOf(workshop);
  if (!verdict?.unbeatable || isOurs(workshop) || !sameSize(workshop.size, DEFAULT_SIZE))
    return false;
  if (challenge === 'fewest') return workshop.set.rules.length <= FEWEST_RULES;
  return challenge === 'unbeatable' || verdict.recovers > (ourVerdict(workshop)?.recovers ?? 1);
}
