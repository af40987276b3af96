// Changing the cards or the script.
import type { Card } from '../../engine/cat-and-mouse/workshop/cards';
import {
  designKey,
  isScript,
  makeDesignText,
  type NamedDesign,
} from '../../engine/cat-and-mouse/workshop/design';
import { ourRules } from '../../engine/cat-and-mouse/workshop/presets';
import {
  MAX_POINTS,
  type Mode,
  type Rule,
  type RuleSet,
} from '../../engine/cat-and-mouse/workshop/rule-set';
import { sameSize } from '../../engine/core/notation';
import type { Size } from '../../engine/core/types';
import { edited, isStored, newRevision, revisionOf } from '../../storage/item';
import { emitVersion } from '../storing';
import type { Action, Context } from '../state';
import { changeWorkshop, preset } from './change';
import { isOurs, judgedDesign, keyOf, verdictIn, verdictOf } from './state';
import type { OpenSet, Tab, Workshop } from './state';

const NEW_RULE_POINTS = 10;
const MAX_UNDO = 200;

export const SLOTS = { cards: 'workshop', script: 'workshop.script' } as const;

type Change = (workshop: Workshop, context: Context) => Partial<Workshop>;

/** The verdict to compare the next one with. */
function previousVerdict(before: Workshop, after: Workshop): Workshop['previous'] {
  if (!sameSize(before.size, after.size)) return undefined;
  const [was, is] = [before, after].map(judgedDesign).map((one) => one && designKey(one));
  return (was !== is && verdictOf(before)) || before.previous;
}

/** Applies a change of the cats or the board, which ends a game against the old cats. */
function changeDesign(change: Change): Action {
  return (state, context) =>
    changeWorkshop(state, (workshop) => {
      const judgements = new Map([...workshop.judgements].filter(([, one]) => one !== 'cancelled'));
      const reset = { problem: null, testGame: null, showsTestGame: false, judgements };
      const changed = { ...workshop, ...reset, ...change({ ...workshop, judgements }, context) };
      const { set, item } = changed;
      if (item !== workshop.item && item !== workshop.behind.item) {
        const shown = { revision: item, text: makeDesignText(set) };
        context.emit({ kind: 'shown', slot: isScript(set) ? SLOTS.script : SLOTS.cards, shown });
      }
      return { ...changed, previous: previousVerdict(workshop, changed) };
    });
}

/** As `changeDesign`, and has the list of stored sets read again. */
function redesign(change: Change): Action {
  return (state, context) => ({
    ...changeDesign(change)(state, context),
    stalled: false,
    itemChanges: state.itemChanges + 1,
  });
}

/** Stores `set` as the next version of the open item. */
function stored(
  { item: open }: OpenSet,
  set: NamedDesign,
  context: Context,
  how?: 'saved' | 'typed',
): OpenSet {
  // Each draft that starts from a preset is an item of its own.
  const base = isStored(open) ? open : newRevision(context.newId());
  const item = {
    ...edited(base, context.newId, context.date),
    saved: how === 'saved' || undefined,
  };
  emitVersion(context, 'rules', item, () => makeDesignText(set), how === 'typed');
  return { set, item };
}

function withUndo({ set, item, earlier }: Workshop, isEdit: boolean): Pick<Workshop, 'earlier'> {
  return { earlier: [...earlier, { set, item: revisionOf(item), isEdit }].slice(-MAX_UNDO) };
}

function changeSet(change: (set: RuleSet) => Partial<RuleSet>): Action {
  return redesign((workshop, context) => {
    if (isScript(workshop.set)) return {};
    const set = { ...workshop.set, ...change(workshop.set) };
    if (makeDesignText(set) === makeDesignText(workshop.set)) return {};
    return { ...stored(workshop, set, context), ...withUndo(workshop, true) };
  });
}

/** The workshop with its script in view, or else its cards. */
function facing(workshop: Workshop, script: boolean): Workshop {
  const { set, item, behind } = workshop;
  return isScript(set) === script ? workshop : { ...workshop, ...behind, behind: { set, item } };
}

/** Puts a set in the place of the one of its kind. A script that differs has to be run anew. */
function replacing(open: OpenSet, undo: (replaced: Workshop) => Partial<Workshop>): Action {
  return redesign((before) => {
    const workshop = facing(before, isScript(open.set));
    const { behind, ran } = workshop;
    const rest = isScript(open.set) ? { ran: open.set.code === ran ? ran : null } : undo(workshop);
    return { ...open, ...rest, behind, showsClass: false };
  });
}

/** Shows another set. The one that was open stays stored, and Undo returns to earlier cards. */
export function showSet(open: OpenSet): Action {
  return replacing(open, (replaced) => {
    const isSame =
      open.item.id === replaced.item.id &&
      makeDesignText(open.set) === makeDesignText(replaced.set);
    return isSame ? {} : withUndo(replaced, false);
  });
}

/** Shows a set with nothing to undo. */
export function resumeSet(open: OpenSet): Action {
  return replacing(open, () => ({ earlier: [] }));
}

export function showTab(tab: Tab): Action {
  return (state, context) => {
    const shown = changeWorkshop(state, () => ({ showsClass: tab === 'class' }));
    const script = tab === 'code';
    if (tab === 'class' || (shown.workshop && isScript(shown.workshop.set) === script))
      return shown;
    return redesign((workshop) => facing(workshop, script))(shown, context);
  };
}

export function openPreset(set: NamedDesign): Action {
  return showSet(preset(set));
}

/** Says why a link or a file was not opened. */
export function showProblem(problem: Workshop['problem']): Action {
  return (state) => changeWorkshop(state, () => ({ problem, showsTestGame: false }));
}

export const undoChange: Action = redesign((workshop, context) => {
  const before = workshop.earlier.at(-1);
  if (!before || isScript(workshop.set)) return {};
  const { set, item, isEdit } = before;
  const open = isEdit ? stored(workshop, set, context) : { set, item };
  return { ...open, earlier: workshop.earlier.slice(0, -1) };
});

/** Turns the open set into a save, under its name. */
export const saveSet: Action = redesign((workshop, context) =>
  stored(workshop, { ...workshop.set, name: workshop.set.name.trim() }, context, 'saved'),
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

export function editCode(code: string): Action {
  return changeDesign((workshop, context) =>
    isScript(workshop.set) ? stored(workshop, { ...workshop.set, code }, context, 'typed') : {},
  );
}

/** Judges the script in view. A run that failed is tried again, since a time limit depends on luck. */
export const runCode: Action = redesign(({ set, judgements }) => {
  if (!isScript(set)) return {};
  const verdicts = new Map([...judgements].filter(([, one]) => verdictIn(one)));
  return { ran: set.code, traces: new Map(), judgements: verdicts };
});

export const cancelJudging: Action = (state) =>
  changeWorkshop(state, ({ size, set, judgements }) =>
    isScript(set)
      ? { ran: null }
      : { judgements: new Map(judgements).set(keyOf(size, set), 'cancelled') },
  );

export const judgeAgain: Action = redesign(() => ({}));
