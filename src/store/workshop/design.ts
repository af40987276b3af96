// Changing the rules.
import type { Card } from '../../engine/cat-and-mouse/workshop/cards';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import {
  makeRuleFile,
  type NamedRuleSet,
  type RuleProblem,
} from '../../engine/cat-and-mouse/workshop/rule-file';
import { MAX_POINTS, type Mode, type Rule } from '../../engine/cat-and-mouse/workshop/rule-set';
import type { Size } from '../../engine/core/types';
import { edited, isStored, newRevision, revisionOf } from '../../storage/item';
import { emitVersion } from '../items';
import type { Action, Context } from '../state';
import { changeWorkshop, preset } from './change';
import { isOurs, keyOf, type Judgement, type OpenSet, type Workshop } from './state';

const NEW_RULE_POINTS = 10;
const MAX_UNDO = 200;
const MAX_JUDGEMENTS = 200;

export const SLOT = 'workshop';

/** Applies a change of the rules or the board, which ends a game against the old rules. */
function redesign(change: (workshop: Workshop, context: Context) => Partial<Workshop>): Action {
  return (state, context) => {
    const next = changeWorkshop(state, (workshop) => {
      const judgements = new Map([...workshop.judgements].filter(([, one]) => one !== 'cancelled'));
      const reset = { problem: null, testGame: null, showsTestGame: false, judgements };
      const changed = { ...workshop, ...reset, ...change(workshop, context) };
      const shown = { revision: changed.item, text: makeRuleFile(changed.set) };
      if (changed.item !== workshop.item) context.emit({ kind: 'shown', slot: SLOT, shown });
      return changed;
    });
    // The list of stored sets reads again.
    return { ...next, stalled: false, itemChanges: state.itemChanges + 1 };
  };
}

/** Stores `set` as the next version of the open item. */
function stored(
  { item: open }: OpenSet,
  set: NamedRuleSet,
  context: Context,
  saved?: true,
): OpenSet {
  // Each draft that starts from a preset is an item of its own.
  const base = isStored(open) ? open : newRevision(context.newId());
  const item = { ...edited(base, context.newId, context.date), saved };
  emitVersion(context, 'rules', item, () => makeRuleFile(set));
  return { set, item };
}

function withUndo({ set, item, earlier }: Workshop, isEdit: boolean): Pick<Workshop, 'earlier'> {
  return { earlier: [...earlier, { set, item: revisionOf(item), isEdit }].slice(-MAX_UNDO) };
}

function changeSet(change: (set: NamedRuleSet) => Partial<NamedRuleSet>): Action {
  return redesign((workshop, context) => {
    const set = { ...workshop.set, ...change(workshop.set) };
    if (makeRuleFile(set) === makeRuleFile(workshop.set)) return {};
    return { ...stored(workshop, set, context), ...withUndo(workshop, true) };
  });
}

/** Shows another set. The one that was open stays stored, and Undo returns to it. */
export function showSet(open: OpenSet): Action {
  return redesign((workshop) => {
    const isSame =
      open.item.id === workshop.item.id && makeRuleFile(open.set) === makeRuleFile(workshop.set);
    return { ...open, ...(!isSame && withUndo(workshop, false)) };
  });
}

/** Shows a set with nothing to undo. */
export function resumeSet(open: OpenSet): Action {
  return redesign(() => ({ ...open, earlier: [] }));
}

export function openPreset(set: NamedRuleSet): Action {
  return showSet(preset(set));
}

/** Says why a link or a file was not opened. */
export function showProblem(problem: RuleProblem): Action {
  return (state) => changeWorkshop(state, () => ({ problem, showsTestGame: false }));
}

export const undoChange: Action = redesign((workshop, context) => {
  const before = workshop.earlier.at(-1);
  if (!before) return {};
  const { set, item, isEdit } = before;
  const open = isEdit ? stored(workshop, set, context) : { set, item };
  return { ...open, earlier: workshop.earlier.slice(0, -1) };
});

/** Turns the open set into a save, under its name. */
export const saveSet: Action = redesign((workshop, context) =>
  stored(workshop, { ...workshop.set, name: workshop.set.name.trim() }, context, true),
);

export function switchCard(card: Card): Action {
  return changeSet(({ rules }) => {
    const others = rules.filter((rule) => rule.card !== card);
    const added: Rule = { card, points: NEW_RULE_POINTS };
    return { rules: others.length < rules.length ? others : [...rules, added] };
  });
}

/** Moves a rule one place up for -1, or down for 1. */
export function shiftRule(card: Card, by: -1 | 1): Action {
  return changeSet(({ rules }) => {
    const from = rules.findIndex((rule) => rule.card === card);
    const to = Math.max(from + by, 0);
    return { rules: rules.toSpliced(from, 1).toSpliced(to, 0, rules[from]) };
  });
}

export function setPoints(card: Card, wanted: number): Action {
  const points = Math.min(Math.max(Math.round(wanted), 1), MAX_POINTS);
  return changeSet(({ rules }) => ({
    rules: rules.map((rule) => (rule.card === card ? { card, points } : rule)),
  }));
}

export function setMode(mode: Mode): Action {
  return changeSet(() => ({ mode }));
}

export function rename(name: string): Action {
  return redesign((workshop, context) => stored(workshop, { ...workshop.set, name }, context));
}

/** Our own cats have other rules on other widths, so as long as they are unchanged they follow. */
export function setSize(size: Size): Action {
  return redesign((workshop) => {
    const follows = isOurs(workshop) && !isOurs({ ...workshop, size });
    return { size, ...(follows && preset({ name: '', ...ourRules(size.columns) })) };
  });
}

export function judged(key: string, judgement: Judgement): Action {
  return (state) =>
    changeWorkshop(state, ({ judgements }) => ({
      judgements: new Map([...[...judgements].slice(-MAX_JUDGEMENTS), [key, judgement]]),
    }));
}

export const cancelJudging: Action = (state, context) => {
  const { workshop } = state;
  return workshop ? judged(keyOf(workshop.size, workshop.set), 'cancelled')(state, context) : state;
};

export const judgeAgain: Action = redesign(() => ({}));
